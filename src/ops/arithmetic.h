// Functors and gradient helpers of the arithmetic ops.
#pragma once

#include "core/tensor.h"
#include "ops/math.h"

namespace opsmith::math {

template <class V>
struct Add {
  V alpha;
  OPSMITH_INLINE V operator()(V a, V b) const { return a + alpha * b; }
};

template <class V>
struct Sub {
  V alpha;
  OPSMITH_INLINE V operator()(V a, V b) const { return a - alpha * b; }
};

template <class V>
struct Mul {
  OPSMITH_INLINE V operator()(V a, V b) const { return a * b; }
};

template <class V>
struct Div {
  OPSMITH_INLINE V operator()(V a, V b) const { return a / b; }
};

template <class V>
struct Addcmul {
  V value;
  OPSMITH_INLINE V operator()(V x, V a, V b) const { return x + value * a * b; }
};

template <class V>
struct Addcdiv {
  V value;
  OPSMITH_INLINE V operator()(V x, V a, V b) const { return x + value * a / b; }
};

template <class V>
struct Lerp {
  // Stepping from the nearer end makes both ends exact.
  OPSMITH_INLINE V operator()(V start, V end, V weight) const {
    const Mask<V> early = abs(weight) < V(0.5);
    return blend(early, weight, weight - V(1)) * (end - start) + blend(early, start, end);
  }
};

template <class V>
struct Neg {
  OPSMITH_INLINE V operator()(V x) const { return -x; }
};

template <class V>
struct Abs {
  OPSMITH_INLINE V operator()(V x) const { return abs(x); }
};

template <class V>
struct Sign {
  OPSMITH_INLINE V operator()(V x) const {
    return blend(x > V(0), V(1), blend(x < V(0), V(-1), V(0)));
  }
};

template <class V>
struct Reciprocal {
  OPSMITH_INLINE V operator()(V x) const { return V(1) / x; }
};

template <class V>
struct Maximum {
  OPSMITH_INLINE V operator()(V a, V b) const { return maximum(a, b); }
};

template <class V>
struct Minimum {
  OPSMITH_INLINE V operator()(V a, V b) const { return minimum(a, b); }
};

template <class V>
struct Pow {
  OPSMITH_INLINE V operator()(V base, V exponent) const {
    if constexpr (kFloating<V>) {
      return pow(base, exponent);
    } else {
      // A negative power truncates to 0, except of 1 and -1.
      if (exponent < 0) return base == 1 ? 1 : base != -1 ? 0 : exponent & 1 ? -1 : 1;
      V result = 1;
      for (; exponent; exponent >>= 1, base *= base) result *= exponent & 1 ? base : 1;
      return result;
    }
  }
};

}  // namespace opsmith::math

namespace opsmith {

Tensor pow_base_gradient(const Tensor& grad, const Tensor& base, const Tensor& exponent);
Tensor pow_exponent_gradient(const Tensor& grad, const Tensor& base, const Tensor& exponent,
                             const Tensor& result);
// For one side of a maximum or minimum: nothing where it lost, and half where it tied.
Tensor winner_gradient(const Tensor& grad, const Tensor& lost, const Tensor& tied);

}  // namespace opsmith
