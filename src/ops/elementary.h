// Functors of the elementary functions.
#pragma once

#include "ops/math.h"

namespace opsmith::math {

inline constexpr double kLn2 = 0.69314718055994530942;
inline constexpr double kLn10 = 2.30258509299404568402;

template <class V>
struct Exp {
  OPSMITH_INLINE V operator()(V x) const { return exp(x); }
};

template <class V>
struct Exp2 {
  OPSMITH_INLINE V operator()(V x) const { return exp2(x); }
};

template <class V>
struct Expm1 {
  OPSMITH_INLINE V operator()(V x) const { return expm1(x); }
};

template <class V>
struct Log {
  OPSMITH_INLINE V operator()(V x) const { return log(x); }
};

template <class V>
struct Log2 {
  OPSMITH_INLINE V operator()(V x) const { return log2(x); }
};

template <class V>
struct Log10 {
  OPSMITH_INLINE V operator()(V x) const { return log10(x); }
};

template <class V>
struct Log1p {
  OPSMITH_INLINE V operator()(V x) const { return log1p(x); }
};

// The smaller less the larger. Equal infinities give 0, not NaN.
template <class V>
OPSMITH_INLINE V shortfall(V a, V b) {
  return blend(a == b, V(0), -abs(a - b));
}

template <class V>
struct Logaddexp {
  OPSMITH_INLINE V operator()(V a, V b) const {
    return maximum(a, b) + log1p(exp(shortfall(a, b)));
  }
};

template <class V>
struct Logaddexp2 {
  OPSMITH_INLINE V operator()(V a, V b) const {
    return maximum(a, b) + log1p(exp2(shortfall(a, b))) * V(1 / kLn2);
  }
};

template <class V>
struct Xlogy {
  OPSMITH_INLINE V operator()(V x, V y) const {
    return blend(x == V(0) && !is_nan(y), V(0), x * log(y));
  }
};

template <class V>
struct Sqrt {
  OPSMITH_INLINE V operator()(V x) const { return sqrt(x); }
};

template <class V>
struct Rsqrt {
  OPSMITH_INLINE V operator()(V x) const { return V(1) / sqrt(x); }
};

}  // namespace opsmith::math
