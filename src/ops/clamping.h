// Functors of the ops that limit or replace values.
#pragma once

#include "ops/arithmetic.h"

namespace opsmith::math {

template <class V>
struct Clamp {
  OPSMITH_INLINE V operator()(V x, V low, V high) const { return minimum(maximum(x, low), high); }
};

template <class V>
struct ClampBackward {
  OPSMITH_INLINE V operator()(V grad, V x, V low, V high) const {
    return blend(x >= low && x <= high, grad, V(0));
  }
};

template <class V>
struct Fmax {
  OPSMITH_INLINE V operator()(V a, V b) const { return blend(a >= b || is_nan(b), a, b); }
};

template <class V>
struct Fmin {
  OPSMITH_INLINE V operator()(V a, V b) const { return blend(a <= b || is_nan(b), a, b); }
};

template <class V>
struct Heaviside {
  OPSMITH_INLINE V operator()(V x, V at_zero) const {
    return blend(x == V(0), at_zero, blend(x > V(0), V(1), V(0)));
  }
};

template <class V>
struct NanToNum {
  V nan, posinf, neginf;
  OPSMITH_INLINE V operator()(V x) const {
    const V bounded = blend(x == highest<V>(), posinf, blend(x == lowest<V>(), neginf, x));
    return blend(is_nan(x), nan, bounded);
  }
};

}  // namespace opsmith::math
