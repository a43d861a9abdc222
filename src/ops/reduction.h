// Functors and gradient helpers of the reductions.
#pragma once

#include "core/tensor.h"
#include "ops/math.h"

namespace opsmith::math {

template <class V>
struct Sum {
  static OPSMITH_INLINE V identity() { return V(0); }
  OPSMITH_INLINE V operator()(V a, V b) const { return a + b; }
};

template <class V>
struct NanSum : Sum<V> {
  OPSMITH_INLINE V map(V x) const { return blend(is_nan(x), V(0), x); }
};

template <class V>
struct Product {
  static OPSMITH_INLINE V identity() { return V(1); }
  OPSMITH_INLINE V operator()(V a, V b) const { return a * b; }
};

template <class V>
struct Largest {
  static OPSMITH_INLINE V identity() { return lowest<V>(); }
  OPSMITH_INLINE V operator()(V a, V b) const { return maximum(a, b); }
};

template <class V>
struct Smallest {
  static OPSMITH_INLINE V identity() { return highest<V>(); }
  OPSMITH_INLINE V operator()(V a, V b) const { return minimum(a, b); }
};

template <class V>
struct All {
  static OPSMITH_INLINE V identity() { return 1; }
  OPSMITH_INLINE V operator()(V a, V b) const { return a & b; }
};

template <class V>
struct Any {
  static OPSMITH_INLINE V identity() { return 0; }
  OPSMITH_INLINE V operator()(V a, V b) const { return a | b; }
};

}  // namespace opsmith::math

namespace opsmith {

// How many elements go into each result.
int64_t reduced_count(IntList sizes, IntList dims);
// A reduction's result or gradient, expanded back over the dims that it was reduced along.
Tensor unreduce(const Tensor& reduced, IntList sizes, IntList dims, bool keepdim);
// Shares the gradient among the elements that equal the result.
Tensor extreme_gradient(const Tensor& grad, const Tensor& self, const Tensor& result, IntList dims,
                        bool keepdim);
Tensor product_gradient(const Tensor& grad, const Tensor& self, int64_t dim, bool keepdim);

}  // namespace opsmith
