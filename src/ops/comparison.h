// Functors of the ops that compare and choose.
#pragma once

#include "ops/math.h"

namespace opsmith::math {

template <class V>
struct Eq {
  OPSMITH_INLINE Mask<V> operator()(V a, V b) const { return a == b; }
};

template <class V>
struct Ne {
  OPSMITH_INLINE Mask<V> operator()(V a, V b) const { return a != b; }
};

template <class V>
struct Lt {
  OPSMITH_INLINE Mask<V> operator()(V a, V b) const { return a < b; }
};

template <class V>
struct Le {
  OPSMITH_INLINE Mask<V> operator()(V a, V b) const { return a <= b; }
};

template <class V>
struct Gt {
  OPSMITH_INLINE Mask<V> operator()(V a, V b) const { return a > b; }
};

template <class V>
struct Ge {
  OPSMITH_INLINE Mask<V> operator()(V a, V b) const { return a >= b; }
};

template <class V>
struct IsNan {
  OPSMITH_INLINE Mask<V> operator()(V x) const { return is_nan(x); }
};

template <class V>
struct IsInf {
  OPSMITH_INLINE Mask<V> operator()(V x) const {
    if constexpr (kFloating<V>) {
      return abs(x) == highest<V>();
    } else {
      return false;
    }
  }
};

template <class V>
struct IsPosInf {
  OPSMITH_INLINE Mask<V> operator()(V x) const {
    if constexpr (kFloating<V>) {
      return x == highest<V>();
    } else {
      return false;
    }
  }
};

template <class V>
struct IsNegInf {
  OPSMITH_INLINE Mask<V> operator()(V x) const {
    if constexpr (kFloating<V>) {
      return x == lowest<V>();
    } else {
      return false;
    }
  }
};

template <class V>
struct IsFinite {
  OPSMITH_INLINE Mask<V> operator()(V x) const {
    if constexpr (kFloating<V>) {
      return abs(x) < highest<V>();
    } else {
      return true;
    }
  }
};

template <class V>
struct IsClose {
  V rtol, atol, equal_nan;
  OPSMITH_INLINE Mask<V> operator()(V a, V b) const {
    const V error = abs(a - b);
    return a == b || (error < highest<V>() && error <= atol + rtol * abs(b)) ||
           (equal_nan != V(0) && is_nan(a) && is_nan(b));
  }
};

template <class V>
struct Where {
  OPSMITH_INLINE V operator()(Mask<V> condition, V a, V b) const { return blend(condition, a, b); }
};

}  // namespace opsmith::math
