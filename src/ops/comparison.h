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
struct Where {
  OPSMITH_INLINE V operator()(Mask<V> condition, V a, V b) const { return blend(condition, a, b); }
};

}  // namespace opsmith::math
