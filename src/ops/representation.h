// Functors of the ops on a float's sign, exponent and last place.
#pragma once

#include "ops/elementary.h"

namespace opsmith::math {

template <class V>
struct Signbit {
  OPSMITH_INLINE Mask<V> operator()(V x) const {
    if constexpr (kFloating<V>) {
      return signbit(x);
    } else {
      return x < 0;
    }
  }
};

template <class V>
struct Copysign {
  OPSMITH_INLINE V operator()(V magnitude, V sign) const { return copysign(magnitude, sign); }
};

template <class V>
struct Ldexp {
  // 2^n may be out of range where x 2^n is not, so it comes in three factors. With the most
  // extreme one last, only the last product rounds.
  OPSMITH_INLINE V operator()(V x, V n) const {
    const V last = limited(n), middle = limited(n - last), first = n - last - middle;
    const V bounded = blend(abs(first) == highest<V>(), first, limited(first));
    return x * exp2(bounded) * exp2(middle) * exp2(last);
  }

  static OPSMITH_INLINE V limited(V n) {
    constexpr int most = std::numeric_limits<Element<V>>::max_exponent - 2;
    return minimum(maximum(n, V(-most)), V(most));
  }
};

// Working on the bits serves the half types too, whose steps float32 does not know.
template <class V>
struct Nextafter {
  V sign, infinity;
  OPSMITH_INLINE V operator()(V from, V to) const {
    const V from_size = from & ~sign, to_size = to & ~sign;
    // The direction is unpredictable, so it is computed and not branched on.
    const V shrinks = ((to_size - from_size) | (from ^ to)) >> (8 * sizeof(V) - 1);
    const V next = from_size == 0 ? (to & sign) | 1 : from + (shrinks | 1);
    const bool takes_to = (to_size > infinity) | (from == to) | ((from_size | to_size) == 0);
    return from_size > infinity ? from : takes_to ? to : next;
  }
};

}  // namespace opsmith::math
