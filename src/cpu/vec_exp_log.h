// The functions hot enough to inline: exp, log, sigmoid, tanh and erf. Their reductions also serve
// the functions in vec_math.simd.cpp.
#pragma once

#include "cpu/vec_basic.h"
#include "cpu/vec_coefficients.h"

namespace opsmith::OPSMITH_ISA {
namespace vec_detail {

inline constexpr double kLn2 = 0.69314718055994530942;
inline constexpr double kLog2E = 1.44269504088896340736;

// The integer n nearest to a value, and the bits of a number that ends in n + offset.
template <class T>
struct Rounded {
  Vec<T> n;
  Bits<T> bits;

  OPSMITH_INLINE Rounded(Vec<T> value, int offset) {
    const Vec<T> rounder = Format<T>::kRounder + offset, sum = value + rounder;
    n = sum - rounder;
    bits = to_bits(sum);
  }
};

// The power of two whose biased exponent is in the low bits. A biased exponent of 0 gives 0.
template <class T>
OPSMITH_INLINE Vec<T> power_of_two(Bits<T> biased) {
  return from_bits<T>(biased << Format<T>::kFractionBits);
}

// x 2^n, given n + 2 bias in the low bits. Two factors reach both subnormals and infinity.
template <class T>
OPSMITH_INLINE Vec<T> scale(Vec<T> x, Bits<T> twice_biased) {
  const Bits<T> half = twice_biased >> 1;
  return x * power_of_two<T>(half) * power_of_two<T>(twice_biased - half);
}

// Limits an argument of exp to what `scale` can take. The factors at the lower limit are zero, so
// the -inf of a masked softmax causes no underflow, which is slow on Intel.
template <class T>
OPSMITH_INLINE Vec<T> clamp_for_exp(Vec<T> x) {
  constexpr int bias = Format<T>::kBias;
  return at_most(at_least(x, -2 * bias * kLn2), (bias + 2) * kLn2);
}

template <class T>
OPSMITH_INLINE Vec<T> minus_multiple_of_ln2(Vec<T> x, Vec<T> n) {
  return x - n * Coefficients<T>::kLn2[0] - n * Coefficients<T>::kLn2[1];
}

// For |r| <= ln(2) / 2.
template <class T>
OPSMITH_INLINE Vec<T> exp_reduced(Vec<T> r) {
  return (polynomial(r, Coefficients<T>::kExp) * r + 1) * r + 1;
}

// x = 2^exponent (1 + f), with 1 + f between sqrt(1/2) and sqrt(2). x is positive and normal.
template <class T>
struct LogReduced {
  Vec<T> exponent, f;

  OPSMITH_INLINE explicit LogReduced(Vec<T> x) {
    using F = Format<T>;
    const Bits<T> lowest = to_bits(Vec<T>(0.70710678118654752));
    const Bits<T> moved = to_bits(x) + (to_bits(Vec<T>(1)) - lowest);
    // Only AVX-512 converts 64-bit integers, so the exponent is planted in a float's low bits.
    exponent = from_bits<T>((moved >> F::kFractionBits) | to_bits(Vec<T>(F::kIntegral))) -
               (F::kIntegral + F::kBias);
    f = from_bits<T>((moved & (typename F::Word(F::kIntegral) - 1)) + lowest) - 1;
  }

  // log(1 + f) + small, where the small term is added before the large one.
  OPSMITH_INLINE Vec<T> log_fraction(Vec<T> small) const {
    if constexpr (kSingle<T>) {
      return f + (f * f * polynomial(f, Coefficients<T>::kLog) + small);
    } else {
      const Vec<T> s = f / (f + 2), z = s * s;  // 2s = f - s f
      return f + (s * (z * polynomial(z, Coefficients<T>::kLog) - f) + small);
    }
  }
  OPSMITH_INLINE Vec<T> log() const {
    // A float's ln(2) happens to be good to 28 bits, and a double's to 55: one part is enough.
    return exponent * kLn2 + log_fraction(-0.0);
  }
};

template <class T>
OPSMITH_INLINE bool all_positive_normal(Vec<T> x) {
  return all_lanes(x >= Format<T>::kMinNormal && x < Format<T>::kInfinity);
}

// log for any input.
template <class T>
[[gnu::const]] Vec<T> log_general(Vec<T> x) noexcept;

// For |x| <= 1.
template <class T>
OPSMITH_INLINE Vec<T> erf_small(Vec<T> x) {
  return x * polynomial(x * x, Coefficients<T>::kErfSmall) + x;
}

}  // namespace vec_detail

template <class T>
OPSMITH_INLINE Vec<T> exp(Vec<T> x) {
  using namespace vec_detail;
  x = clamp_for_exp(x);
  const Rounded<T> k(x * kLog2E, 2 * Format<T>::kBias);
  return scale(exp_reduced(minus_multiple_of_ln2(x, k.n)), k.bits);
}

template <class T>
OPSMITH_INLINE Vec<T> log(Vec<T> x) {
  if (!vec_detail::all_positive_normal(x)) [[unlikely]]
    return vec_detail::log_general(x);
  return vec_detail::LogReduced<T>(x).log();
}

template <class T>
OPSMITH_INLINE Vec<T> sigmoid(Vec<T> x) {
  using namespace vec_detail;
  // exp(-|x|) cannot overflow and lose the subnormal results. It is carried times 2^64, which the
  // division cancels, so one factor scales it.
  constexpr int offset = Format<T>::kBias + 64;
  const Vec<T> y = at_least(-abs(x), -offset * kLn2), one = 0x1p64;
  const Rounded<T> k(y * kLog2E, offset);
  const Vec<T> e = exp_reduced(minus_multiple_of_ln2(y, k.n)) * power_of_two<T>(k.bits);
  return blend(x < 0, e, one) / (e + one);
}

template <class T>
OPSMITH_INLINE Vec<T> tanh(Vec<T> x) {
  using namespace vec_detail;
  // With |x| = n ln(2) / 2 + r, s = 2^n and t = tanh(r), the addition formula gives
  // (s - 1 + (s + 1) t) / (s + 1 + (s - 1) t). Near 1, its distance from 1 is more accurate.
  const Vec<T> size = at_most(abs(x), by_type<T>(10, 20));
  const Rounded<T> k(size * (2 * kLog2E), Format<T>::kBias);
  const Vec<T> r =
      size - k.n * (Coefficients<T>::kLn2[0] / 2) - k.n * (Coefficients<T>::kLn2[1] / 2);
  const Vec<T> z = r * r, t = r * z * polynomial(z, Coefficients<T>::kTanh) + r;
  const Vec<T> s = power_of_two<T>(k.bits), below = s - 1, above = s + 1;
  const auto near_one = size > 0.55;
  const Vec<T> ratio = blend(near_one, t * 2 - 2, above * t + below) / (below * t + above);
  return flip_sign(keep(near_one, Vec<T>(1)) + ratio, x);
}

template <class T>
OPSMITH_INLINE Vec<T> erf(Vec<T> x) {
  using namespace vec_detail;
  // The fourth root of erfc is smooth enough for a polynomial, which saves an exp.
  const Vec<T> size = at_most(abs(x), by_type<T>(4, 6));
  const Vec<T> root = polynomial(size - 1, Coefficients<T>::kErfLarge), square = root * root;
  return flip_sign(blend(size < 1, erf_small(size), 1 - square * square), x);
}

}  // namespace opsmith::OPSMITH_ISA
