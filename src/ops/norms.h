// Functors and gradient helpers of the norms.
#pragma once

#include "ops/operators.h"
#include "ops/reduction.h"

namespace opsmith::math {

template <class V>
struct SumOfSquares : Sum<V> {
  OPSMITH_INLINE V map(V x) const { return x * x; }
};

template <class V>
struct SumOfMagnitudes : Sum<V> {
  OPSMITH_INLINE V map(V x) const { return abs(x); }
};

}  // namespace opsmith::math

namespace opsmith {

Tensor norm_gradient(const Tensor& grad, const Tensor& self, const Tensor& result, double order,
                     IntList dims, bool keepdim);

}  // namespace opsmith
