// Functors of the ops that round. Integers pass through.
#pragma once

#include "ops/math.h"

namespace opsmith::math {

template <class V>
struct Floor {
  OPSMITH_INLINE V operator()(V x) const {
    if constexpr (kFloating<V>) x = floor(x);
    return x;
  }
};

template <class V>
struct Ceil {
  OPSMITH_INLINE V operator()(V x) const {
    if constexpr (kFloating<V>) x = ceil(x);
    return x;
  }
};

template <class V>
struct Trunc {
  OPSMITH_INLINE V operator()(V x) const {
    if constexpr (kFloating<V>) x = trunc(x);
    return x;
  }
};

template <class V>
struct Round {
  OPSMITH_INLINE V operator()(V x) const {
    if constexpr (kFloating<V>) x = nearbyint(x);
    return x;
  }
};

template <class V>
struct RoundScaled {
  V scale, coarse;
  OPSMITH_INLINE V operator()(V x) const {
    const Mask<V> divides = coarse != V(0);
    const V count = nearbyint(blend(divides, x / scale, x * scale));
    // The scale may be infinite, and a count that overflows means that x has no digits to lose.
    const V rounded = blend(count == V(0), count, blend(divides, count * scale, count / scale));
    return blend(abs(count) < highest<V>(), rounded, x);
  }
};

template <class V>
struct Frac {
  OPSMITH_INLINE V operator()(V x) const { return x - trunc(x); }
};

}  // namespace opsmith::math
