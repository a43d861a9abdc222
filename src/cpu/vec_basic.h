// Sign, rounding and square root for Vec<T>, and the pieces that the rest of the vector math is
// built from.
#pragma once

#include "cpu/vec.h"

namespace opsmith::OPSMITH_ISA {
namespace vec_detail {

template <class T>
inline constexpr bool kSingle = sizeof(T) == 4;

template <class T>
consteval T by_type(double for_float, double for_double) {
  return kSingle<T> ? for_float : for_double;
}

template <class T>
struct Format {
  using Word = std::conditional_t<kSingle<T>, uint32_t, uint64_t>;
  static constexpr int kFractionBits = kSingle<T> ? 23 : 52;
  static constexpr int kBias = kSingle<T> ? 127 : 1023;
  static constexpr Word kSign = Word(1) << (8 * sizeof(T) - 1);
  static constexpr T kInfinity = __builtin_inf();
  static constexpr T kNaN = __builtin_nan("");
  static constexpr T kMinNormal = by_type<T>(0x1p-126, 0x1p-1022);
  // Every number from here up is an integer.
  static constexpr T kIntegral = Word(1) << kFractionBits;
  // Adding this rounds a smaller number to an integer, which is left in the low bits of the sum.
  static constexpr T kRounder = 1.5 * kIntegral;
};

template <class T>
using Bits = Register<typename Format<T>::Word>;

template <class T>
OPSMITH_INLINE Bits<T> to_bits(Vec<T> x) {
  return Bits<T>(x.lanes);
}
template <class T>
OPSMITH_INLINE Vec<T> from_bits(Bits<T> bits) {
  return Register<T>(bits);
}

// x where the mask is set and 0 elsewhere, which is cheaper than a blend.
template <class T>
OPSMITH_INLINE Vec<T> keep(typename Vec<T>::Mask mask, Vec<T> x) {
  return from_bits<T>(Bits<T>(mask.bits) & to_bits(x));
}

// -x where the sign bit of `sign` is set.
template <class T>
OPSMITH_INLINE Vec<T> flip_sign(Vec<T> x, Vec<T> sign) {
  return from_bits<T>(to_bits(x) ^ (to_bits(sign) & Format<T>::kSign));
}

// Returns the result of the float or double form of an x86 builtin. The AVX-512 forms take further
// arguments: a vector for masked-off lanes, a mask of all lanes, and 4 for the current rounding
// mode.
#if OPSMITH_X86_BYTES == 64
#define OPSMITH_X86_FORM(name, type, ...) \
  __builtin_ia32_##name##type##512_mask(__VA_ARGS__, Register<T>{}, -1, 4)
#elif OPSMITH_X86_BYTES == 32
#define OPSMITH_X86_FORM(name, type, ...) __builtin_ia32_##name##type##256(__VA_ARGS__)
#else
#define OPSMITH_X86_FORM(name, type, ...) __builtin_ia32_##name##type(__VA_ARGS__)
#endif
#define OPSMITH_RETURN_X86(name, ...)               \
  if constexpr (sizeof(T) == 4) {                   \
    return OPSMITH_X86_FORM(name, ps, __VA_ARGS__); \
  } else {                                          \
    return OPSMITH_X86_FORM(name, pd, __VA_ARGS__); \
  }

// Both keep a NaN in x.
template <class T>
OPSMITH_INLINE Vec<T> at_most(Vec<T> x, std::type_identity_t<Vec<T>> limit) {
#if OPSMITH_X86_BYTES
  OPSMITH_RETURN_X86(min, limit.lanes, x.lanes)
#else
  return blend(limit < x, limit, x);
#endif
}
template <class T>
OPSMITH_INLINE Vec<T> at_least(Vec<T> x, std::type_identity_t<Vec<T>> limit) {
#if OPSMITH_X86_BYTES
  OPSMITH_RETURN_X86(max, limit.lanes, x.lanes)
#else
  return blend(limit > x, limit, x);
#endif
}

// c[0] + c[1] x + ... Long ones run as two chains in x^2 to halve the latency; the last step stays
// Horner's, since it decides the rounding error.
template <class T, int size>
OPSMITH_INLINE Vec<T> polynomial(Vec<T> x, const T (&c)[size]) {
  const auto t = x.lanes;
  auto sum = Vec<T>(c[size - 1]).lanes;
  if constexpr (size < 7) {
#pragma GCC unroll 8
    for (int i = size - 2; i >= 0; --i) sum = sum * t + c[i];
    return sum;
  } else {
    const auto square = t * t;
    auto other = Vec<T>(c[size - 2]).lanes;
#pragma GCC unroll 16
    for (int i = size - 3; i > 0; i -= 2) sum = sum * square + c[i];
#pragma GCC unroll 16
    for (int i = size - 4; i > 0; i -= 2) other = other * square + c[i];
    return (size % 2 ? sum * t + other : other * t + sum) * t + c[0];
  }
}

}  // namespace vec_detail

template <class T>
OPSMITH_INLINE Vec<T> abs(Vec<T> x) {
  if constexpr (std::is_floating_point_v<T>) {
    return vec_detail::from_bits<T>(vec_detail::to_bits(x) & ~vec_detail::Format<T>::kSign);
  } else {
    return x.lanes < 0 ? -x.lanes : x.lanes;
  }
}

template <class T>
OPSMITH_INLINE Vec<T> copysign(Vec<T> magnitude, Vec<T> sign) {
  return vec_detail::flip_sign(abs(magnitude), sign);
}

template <class T>
OPSMITH_INLINE typename Vec<T>::Mask signbit(Vec<T> x) {
  const auto bits = Register<typename Vec<T>::Int>(x.lanes);
  if constexpr (OPSMITH_X86_BYTES == 16)
    return {bits >> (8 * sizeof(T) - 1)};  // No 64-bit compare.
  return {bits < 0};
}

template <class T>
OPSMITH_INLINE Vec<T> sqrt(Vec<T> x) {
#if OPSMITH_X86_BYTES
  OPSMITH_RETURN_X86(sqrt, x.lanes)
#else
  for (int i = 0; i < x.kLanes; ++i) x.lanes[i] = __builtin_sqrt(x[i]);
  return x;
#endif
}

namespace vec_detail {

// The values are x86's immediates, with the inexact exception suppressed.
enum Rounding { kToNearest = 8, kDown, kUp, kTowardZero };

template <Rounding mode, class T>
OPSMITH_INLINE Vec<T> round_to_integer(Vec<T> x) {
#if OPSMITH_X86_BYTES == 64
  if constexpr (kSingle<T>) {
    return __builtin_ia32_rndscaleps_mask(x.lanes, mode, Register<T>{}, -1, 4);
  } else {
    return __builtin_ia32_rndscalepd_mask(x.lanes, mode, Register<T>{}, -1, 4);
  }
#elif OPSMITH_X86_BYTES == 32
  OPSMITH_RETURN_X86(round, x.lanes, mode)
#else
  const Vec<T> size = abs(x), one = 1;
  const Vec<T> shift = keep(size < Format<T>::kIntegral, Vec<T>(Format<T>::kIntegral));
  Vec<T> n = (size + shift) - shift;
  if constexpr (mode == kTowardZero) n -= keep(n > size, one);
  n = flip_sign(n, x);
  if constexpr (mode == kDown) n -= keep(n > x, one);
  if constexpr (mode == kUp) n = copysign(n + keep(n < x, one), x);
  return n;
#endif
}

}  // namespace vec_detail

#undef OPSMITH_RETURN_X86
#undef OPSMITH_X86_FORM

template <class T>
OPSMITH_INLINE Vec<T> nearbyint(Vec<T> x) {
  return vec_detail::round_to_integer<vec_detail::kToNearest>(x);
}
template <class T>
OPSMITH_INLINE Vec<T> floor(Vec<T> x) {
  return vec_detail::round_to_integer<vec_detail::kDown>(x);
}
template <class T>
OPSMITH_INLINE Vec<T> ceil(Vec<T> x) {
  return vec_detail::round_to_integer<vec_detail::kUp>(x);
}
template <class T>
OPSMITH_INLINE Vec<T> trunc(Vec<T> x) {
  return vec_detail::round_to_integer<vec_detail::kTowardZero>(x);
}

}  // namespace opsmith::OPSMITH_ISA
