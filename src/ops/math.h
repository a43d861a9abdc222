// What functors may call, for scalars. cpu/vec_math.h has the same names for Vec<T>, found by
// argument-dependent lookup, so this header and the functors' never include Vec.
#pragma once

#include <cmath>
#include <cstdint>
#include <limits>
#include <type_traits>

#include "core/attributes.h"

namespace opsmith::math {

template <class T>
concept Arithmetic = std::is_arithmetic_v<T>;

template <class V>
struct ElementOf {
  using Type = typename V::Element;
};
template <Arithmetic T>
struct ElementOf<T> {
  using Type = T;
};

// For a scalar or a Vec: the type of one lane, and the result of a comparison.
template <class V>
using Element = typename ElementOf<V>::Type;
template <class V>
using Mask = decltype(V() < V());
template <class V>
inline constexpr bool kFloating = std::is_floating_point_v<Element<V>>;

inline constexpr double kPi = 3.14159265358979323846;
inline constexpr double kInfinity = std::numeric_limits<double>::infinity();
inline constexpr double kNaN = std::numeric_limits<double>::quiet_NaN();

using std::acos, std::acosh, std::asin, std::asinh, std::atan, std::atan2, std::atanh;
using std::ceil, std::copysign, std::floor, std::nearbyint, std::signbit, std::trunc;
using std::cos, std::cosh, std::sin, std::sinh, std::tan, std::tanh;
using std::erf, std::erfc, std::fmod, std::pow, std::sqrt;
using std::exp, std::exp2, std::expm1, std::log, std::log10, std::log1p, std::log2;

template <Arithmetic T>
OPSMITH_INLINE T blend(bool mask, T chosen, T otherwise) {
  return mask ? chosen : otherwise;
}

template <Arithmetic T>
OPSMITH_INLINE T abs(T x) {
  if constexpr (kFloating<T>) {
    return std::fabs(x);
  } else {
    return x < 0 ? -x : x;
  }
}

template <Arithmetic T>
OPSMITH_INLINE T sigmoid(T x) {
  return 1 / (1 + exp(-x));
}

template <class V>
OPSMITH_INLINE Mask<V> is_nan(V x) {
  return x != x;
}

// What no other value is beyond.
template <class V>
OPSMITH_INLINE V highest() {
  using Limits = std::numeric_limits<Element<V>>;
  return kFloating<V> ? Limits::infinity() : Limits::max();
}
template <class V>
OPSMITH_INLINE V lowest() {
  using Limits = std::numeric_limits<Element<V>>;
  return kFloating<V> ? -Limits::infinity() : Limits::min();
}

// NaN if either is.
template <class V>
OPSMITH_INLINE V maximum(V a, V b) {
  return blend(a > b || is_nan(a), a, b);
}
template <class V>
OPSMITH_INLINE V minimum(V a, V b) {
  return blend(a < b || is_nan(a), a, b);
}

}  // namespace opsmith::math
