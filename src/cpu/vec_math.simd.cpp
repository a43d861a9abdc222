// The vector math that is not inline.
#include "cpu/vec_math.h"

namespace opsmith::OPSMITH_ISA {

using namespace vec_detail;

namespace {

#ifdef __FP_FAST_FMA
constexpr bool kFused = true;
#else
constexpr bool kFused = false;
#endif

// Below this, an odd function with slope 1 rounds to its argument.
constexpr double kTiny = 1e-10;

// a * b + c with one rounding, where the result depends on it: the compiler need not fuse that
// form.
template <class T>
OPSMITH_INLINE Vec<T> fused(Vec<T> a, Vec<T> b, Vec<T> c) {
  Vec<T> result = 0;
  for (int i = 0; i < a.kLanes; ++i)
    result.lanes[i] =
        kSingle<T> ? __builtin_fmaf(a[i], b[i], c[i]) : __builtin_fma(a[i], b[i], c[i]);
  return result;
}

// An unevaluated sum with twice the precision of T.
template <class T>
struct Wide {
  Vec<T> high, low;
};

// Needs |a| >= |b|, or a = 0.
template <class T>
OPSMITH_INLINE Wide<T> exact_sum(Vec<T> a, Vec<T> b) {
  const Vec<T> sum = a + b;
  return {sum, (a - sum) + b};
}

template <class T>
OPSMITH_INLINE Wide<T> exact_product(Vec<T> a, Vec<T> b) {
  const Vec<T> product = a * b;
  if constexpr (kFused) {
    return {product, fused(a, b, -product)};
  } else {
    // Dekker's product. Splitting by a mask cannot overflow, and costs only the last bits of `low`.
    constexpr auto top = ~typename Format<T>::Word(0) << (Format<T>::kFractionBits / 2 + 1);
    const Vec<T> a1 = from_bits<T>(to_bits(a) & top), a2 = a - a1;
    const Vec<T> b1 = from_bits<T>(to_bits(b) & top), b2 = b - b1;
    return {product, (a1 * b1 - product) + a1 * b2 + a2 * b1 + a2 * b2};
  }
}

// LogReduced for subnormals too.
template <class T>
OPSMITH_INLINE LogReduced<T> reduce_for_log(Vec<T> x) {
  const auto subnormal = x < Format<T>::kMinNormal;
  LogReduced<T> reduced(x * blend(subnormal, Vec<T>(Format<T>::kIntegral), Vec<T>(1)));
  reduced.exponent -= keep(subnormal, Vec<T>(Format<T>::kFractionBits));
  return reduced;
}

// Corrects a logarithm of x where x is not positive and finite.
template <class T>
OPSMITH_INLINE Vec<T> with_log_specials(Vec<T> result, Vec<T> x) {
  using F = Format<T>;
  const Vec<T> special = blend(x == 0, Vec<T>(-F::kInfinity), blend(x < 0, Vec<T>(F::kNaN), x));
  return blend(x > 0 && x < F::kInfinity, result, special);
}

// `finish` turns the LogReduced of x into a logarithm.
template <class T, class Finish>
OPSMITH_INLINE Vec<T> logarithm(Vec<T> x, Finish finish) {
  if (all_positive_normal(x)) [[likely]]
    return finish(LogReduced<T>(x));
  return with_log_specials(finish(reduce_for_log(x)), x);
}

// log(1 + x) + doublings ln(2).
template <class T>
OPSMITH_INLINE Vec<T> log1p_doubled(Vec<T> x, Vec<T> doublings) {
  const Vec<T> sum = x + 1, lost = x - (sum - 1);
  const LogReduced<T> reduced(sum);
  const Vec<T> result = (reduced.exponent + doublings) * kLn2 + reduced.log_fraction(lost / sum);
  return all_positive_normal(sum) ? result : with_log_specials(result, sum);
}

// With |x| = n ln(2) + r, the addition formulas need no division: sinh and cosh of n ln(2) are
// sums of two powers of two. Half the result is computed, so that nothing overflows early.
template <bool is_sinh, class T>
OPSMITH_INLINE Vec<T> hyperbolic(Vec<T> x) {
  constexpr int bias = Format<T>::kBias;
  const Vec<T> size = at_most(abs(x), (bias + 2.25) * kLn2);
  const Rounded<T> k(size * kLog2E, bias - 2);
  const Vec<T> r = minus_multiple_of_ln2(size, k.n), z = r * r;
  const Vec<T> up = power_of_two<T>(k.bits);
  const Vec<T> down = power_of_two<T>(to_bits(Format<T>::kRounder + (bias - 2) - at_most(k.n, 64)));
  const Vec<T> same = is_sinh ? up - down : up + down, other = is_sinh ? up + down : up - down;
  const Vec<T> cosh_r_less_1 = z * polynomial(z, Coefficients<T>::kCosh);
  const Vec<T> sinh_r = r * z * polynomial(z, Coefficients<T>::kSinh) + r;
  return (same * cosh_r_less_1 + other * sinh_r + same) * 2;
}

// x = n pi / 2 + r, for |x| <= kLimit.
template <class T>
struct Quadrant {
  // Beyond this, n times a part of pi / 2 is inexact, or r outgrows the polynomials.
  static constexpr T kLimit = by_type<T>(kFused ? 2e5 : 12800, 1.3e7);
  Bits<T> n;
  Vec<T> sin_r, cos_r;

  OPSMITH_INLINE explicit Quadrant(Vec<T> x) {
    using C = Coefficients<T>;
    const Rounded<T> k(x * (1 / C::kHalfPi[0]), 0);
    Vec<T> r = x;
    if constexpr (kFused) {
      for (const T part : C::kHalfPi) r = fused(k.n, Vec<T>(-part), r);
    } else {
      // More parts mean more roundings, so what each one drops is added back.
      Vec<T> dropped = 0;
      for (const T part : C::kHalfPiShort) {
        const auto [high, low] = exact_sum(r, k.n * -part);
        r = high;
        dropped += low;
      }
      r += dropped;
    }
    const Vec<T> z = r * r;
    n = k.bits;
    sin_r = r * z * polynomial(z, C::kSin) + r;
    cos_r = z * polynomial(z, C::kCos) + 1;
  }

  // sin(x + quarter_turns pi / 2).
  OPSMITH_INLINE Vec<T> sine(int quarter_turns) const {
    const Bits<T> turns = n + quarter_turns;
    const typename Vec<T>::Mask odd{Register<typename Vec<T>::Int>(-(turns & 1))};
    return flip_sign(blend(odd, cos_r, sin_r), from_bits<T>(turns << (8 * sizeof(T) - 2)));
  }
};

template <class T>
[[gnu::noinline]] Vec<T> call_libm(Vec<T> result, Vec<T> x, unsigned lanes,
                                   double (*libm)(double)) {
  for (; lanes; lanes &= lanes - 1) {
    const int i = __builtin_ctz(lanes);
    result.lanes[i] = libm(x[i]);
  }
  return result;
}

// Replaces the lanes of `result` where x is too large for Quadrant.
template <class T>
OPSMITH_INLINE Vec<T> with_huge_angles(Vec<T> result, Vec<T> x, double (*libm)(double)) {
  const unsigned huge = (abs(x) > Quadrant<T>::kLimit).lane_bits();
  if (huge) [[unlikely]]
    return call_libm(result, x, huge, libm);
  return result;
}

// multiple pi / 2 + angle, for a multiple of 0, 1 or 2.
template <class T>
OPSMITH_INLINE Vec<T> add_quarter_turns(Vec<T> multiple, Vec<T> angle) {
  return multiple * Coefficients<T>::kHalfPi[0] + (multiple * Coefficients<T>::kHalfPi[1] + angle);
}

// asin(size) where not `steep` (size <= 1/2); elsewhere acos(size) = 2 asin(sqrt((1 - size) / 2)).
template <class T>
OPSMITH_INLINE Vec<T> asin_or_acos(Vec<T> size, typename Vec<T>::Mask steep) {
  const Vec<T> z = blend(steep, 0.5 - size * 0.5, size * size), s = blend(steep, sqrt(z) * 2, size);
  return s * z * polynomial(z, Coefficients<T>::kAsin) + s;
}

// For |x| <= 1. People expect 4 atan(1) to be pi, which the polynomial can miss.
template <class T>
OPSMITH_INLINE Vec<T> atan_reduced(Vec<T> x) {
  const Vec<T> z = x * x;
  const Vec<T> angle = x * z * polynomial(z, Coefficients<T>::kAtan) + x;
  return blend(z == 1, x * (Coefficients<T>::kHalfPi[0] / 2), angle);
}

// x^y for positive finite x and finite y. The exp magnifies the error of y log(x) up to 745 times,
// so that is carried to 64 bits. The error before the last rounding is then small enough that
// representable results, such as powers of integers, are exact.
OPSMITH_INLINE Vec<double> pow_positive(Vec<double> x, Vec<double> y) {
  using V = Vec<double>;
  using C = Coefficients<double>;
  const auto [exponent, f] = reduce_for_log(x);

  // s + s_low = f / (2 + f)
  const auto divisor = exact_sum(V(2), f);
  const V inverse = 1 / divisor.high, s = f * inverse;
  const auto back = exact_product(s, divisor.high);
  const V s_low = (f - back.high - back.low - s * divisor.low) * inverse;

  // log(1 + f) = 2s + s^3 (2/3 + s^2 P(s^2)), and its derivative carries s_low.
  const auto z = exact_product(s, s), cube = exact_product(z.high, s);
  const auto factor = exact_sum(V(2.0 / 3), z.high * polynomial(z.high, C::kPowLog));
  const auto tail = exact_product(cube.high, factor.high);
  constexpr double two_thirds_low = 0x1p-53 / 3;
  const V tail_low = tail.low + cube.high * (factor.low + two_thirds_low) +
                     (cube.low + z.low * s) * factor.high + 2 * s_low * (1 + z.high * (1 + z.high));
  const auto head = exact_sum(exponent * C::kLn2[0], 2 * s), body = exact_sum(head.high, tail.high);
  const auto log_x = exact_sum(body.high, head.low + body.low + tail_low + exponent * C::kLn2[1]);

  const auto power = exact_product(y, log_x.high);
  const V clamped = clamp_for_exp(power.high);
  const V power_low = keep(clamped == power.high, power.low + y * log_x.low);
  const Rounded<double> k(clamped * kLog2E, 2 * Format<double>::kBias);
  const auto r = exact_sum(clamped - k.n * C::kLn2[0], power_low - k.n * C::kLn2[1]);
  const auto linear = exact_sum(V(1), r.high);
  const V rest = r.high * r.high * polynomial(r.high, C::kExp) + (r.low * linear.high + linear.low);
  return scale(linear.high + rest, k.bits);
}

// Doubles have the spare bits that a float's power needs.
OPSMITH_INLINE Vec<float> pow_positive(Vec<float> x, Vec<float> y) {
  using Doubles = Native<double, Vec<float>::kLanes>;
  struct Halves {
    Vec<double> low, high;
  };
  const auto base = __builtin_bit_cast(Halves, __builtin_convertvector(x.lanes, Doubles));
  const auto power = __builtin_bit_cast(Halves, __builtin_convertvector(y.lanes, Doubles));
  const Halves result{exp(power.low * LogReduced(base.low).log()),
                      exp(power.high * LogReduced(base.high).log())};
  return __builtin_convertvector(__builtin_bit_cast(Doubles, result), Register<float>);
}

}  // namespace

template <class T>
Vec<T> exp2(Vec<T> x) noexcept {
  constexpr int bias = Format<T>::kBias;
  x = at_most(at_least(x, -2 * bias), bias + 2);
  const Rounded<T> k(x, 2 * bias);
  return scale(exp_reduced((x - k.n) * kLn2), k.bits);
}

template <class T>
Vec<T> expm1(Vec<T> x) noexcept {
  constexpr int bias = Format<T>::kBias;
  const Vec<T> y = at_most(at_least(x, -50), (bias + 1.25) * kLn2);
  const Rounded<T> k(y * kLog2E, bias - 1);
  // Half of 2^n, which itself may overflow.
  const Vec<T> r = minus_multiple_of_ln2(y, k.n), half = power_of_two<T>(k.bits);
  const Vec<T> expm1_r = r * r * polynomial(r, Coefficients<T>::kExp) + r;
  return blend(abs(x) < kTiny * kTiny, x, (half * expm1_r + (half - 0.5)) * 2);
}

template <class T>
Vec<T> vec_detail::log_general(Vec<T> x) noexcept {
  return with_log_specials(reduce_for_log(x).log(), x);
}

template <class T>
Vec<T> log2(Vec<T> x) noexcept {
  return logarithm(x, [](LogReduced<T> a) { return a.log_fraction(-0.0) * kLog2E + a.exponent; });
}

template <class T>
Vec<T> log10(Vec<T> x) noexcept {
  return logarithm(x, [](LogReduced<T> a) {
    // The first product is exact, which makes powers of ten come out as integers.
    const auto& log10_of_2 = Coefficients<T>::kLog10Of2;
    return a.exponent * log10_of_2[0] +
           (a.exponent * log10_of_2[1] + a.log_fraction(-0.0) * 0.43429448190325182765);
  });
}

template <class T>
Vec<T> log1p(Vec<T> x) noexcept {
  return copysign(log1p_doubled(x, Vec<T>(-0.0)), x);
}

template <class T>
Vec<T> erfc(Vec<T> x) noexcept {
  const Vec<T> size = at_most(abs(x), by_type<T>(10.1, 27.3));
  const Vec<T> p = polynomial((size - 3) / (size + 3), Coefficients<T>::kErfc);
  // The exp would magnify the rounding error of x^2.
  const auto square = exact_product(size, size);
  const Rounded<T> k(square.high * -kLog2E, 2 * Format<T>::kBias);
  const Vec<T> r = -(square.high + k.n * Coefficients<T>::kLn2[0]) -
                   (k.n * Coefficients<T>::kLn2[1] + square.low);
  const Vec<T> expm1_r = r * r * polynomial(r, Coefficients<T>::kExp) + r;
  const Vec<T> tail = scale((expm1_r * p + p + expm1_r + 1) / (2 * size + 1), k.bits);
  return blend(size < 0.5, 1 - erf_small(x), blend(x < 0, 2 - tail, tail));
}

template <class T>
Vec<T> pow(Vec<T> x, Vec<T> y) noexcept {
  constexpr T infinity = Format<T>::kInfinity;
  const Vec<T> size = abs(x);
  Vec<T> result = pow_positive(size, y);
  const auto ordinary = size > 0 && size < infinity && abs(y) < infinity;
  if (all_lanes(ordinary && x > 0)) [[likely]]
    return result;

  const Vec<T> limit = keep((size > 1) != (y < 0), Vec<T>(infinity));
  result = blend(ordinary, result, blend(x != x || y != y, x + y, limit));
  result = blend(y == 0 || x == 1 || (size == 1 && y == y), Vec<T>(1), result);
  const auto integer = trunc(y) == y, odd = integer && trunc(y * 0.5) != y * 0.5;
  result = flip_sign(result, keep(odd, x));
  return blend(x < 0 && x > -infinity && !integer, Vec<T>(Format<T>::kNaN), result);
}

// The rounded quotient is right or one too large, and either way a fused multiply-add leaves the
// exact remainder. Quotients too large to count go to libm.
template <class T>
Vec<T> fmod(Vec<T> x, Vec<T> y) noexcept {
  const Vec<T> size = abs(x), step = abs(y), quotient = trunc(size / step);
  Vec<T> rest = size;
  unsigned lanes = (1u << x.kLanes) - 1;
  if constexpr (kFused) {
    rest = fused(-quotient, step, size);
    rest = copysign(rest + keep(rest < 0, step), x);
    lanes = (quotient >= Format<T>::kIntegral || step == Format<T>::kInfinity).lane_bits();
  }
  for (; lanes; lanes &= lanes - 1) {
    const int i = __builtin_ctz(lanes);
    rest.lanes[i] = __builtin_fmod(x[i], y[i]);
  }
  return rest;
}

template <class T>
Vec<T> sin(Vec<T> x) noexcept {
  // Working on |x| keeps the sign of zero.
  return with_huge_angles(flip_sign(Quadrant(abs(x)).sine(0), x), x, __builtin_sin);
}

template <class T>
Vec<T> cos(Vec<T> x) noexcept {
  return with_huge_angles(Quadrant(x).sine(1), x, __builtin_cos);
}

template <class T>
Vec<T> tan(Vec<T> x) noexcept {
  const Quadrant<T> quadrant(abs(x));
  return with_huge_angles(flip_sign(quadrant.sine(0) / quadrant.sine(1), x), x, __builtin_tan);
}

template <class T>
Vec<T> asin(Vec<T> x) noexcept {
  const auto steep = abs(x) > 0.5;
  const Vec<T> angle = asin_or_acos(abs(x), steep);
  return flip_sign(blend(steep, add_quarter_turns(Vec<T>(1), -angle), angle), x);
}

template <class T>
Vec<T> acos(Vec<T> x) noexcept {
  const auto steep = abs(x) > 0.5;
  const Vec<T> angle = flip_sign(asin_or_acos(abs(x), steep), x);
  return add_quarter_turns(blend(steep, keep(x < 0, Vec<T>(2)), Vec<T>(1)),
                           blend(steep, angle, -angle));
}

template <class T>
Vec<T> atan(Vec<T> x) noexcept {
  const Vec<T> size = abs(x);
  const auto steep = size > 1;
  const Vec<T> angle = atan_reduced(blend(steep, -1 / size, size));
  return flip_sign(add_quarter_turns(keep(steep, Vec<T>(1)), angle), x);
}

template <class T>
Vec<T> atan2(Vec<T> y, Vec<T> x) noexcept {
  const Vec<T> rise = abs(y), run = abs(x);
  const auto steep = rise > run;
  // Equal sizes include 0 / 0 and inf / inf.
  const Vec<T> ratio = blend(rise == run, keep(run > 0, Vec<T>(1)),
                             blend(steep, -run, rise) / blend(steep, rise, run));
  const Vec<T> turns = blend(steep, Vec<T>(1), keep(signbit(x), Vec<T>(2)));
  return copysign(add_quarter_turns(turns, flip_sign(atan_reduced(ratio), x)), y);
}

template <class T>
Vec<T> sinh(Vec<T> x) noexcept {
  return blend(abs(x) < kTiny, x, flip_sign(hyperbolic<true>(x), x));
}

template <class T>
Vec<T> cosh(Vec<T> x) noexcept {
  return hyperbolic<false>(x);
}

// In asinh and acosh, a huge x gives log(2x) without forming x^2 or 2x.
template <class T>
Vec<T> asinh(Vec<T> x) noexcept {
  const Vec<T> size = abs(x), z = x * x;
  const auto huge = size > 1 / kTiny;
  const Vec<T> excess = blend(huge, Vec<T>(-1), z / (1 + sqrt(z + 1)));
  return copysign(log1p_doubled(size + excess, keep(huge, Vec<T>(1))), x);
}

template <class T>
Vec<T> acosh(Vec<T> x) noexcept {
  const Vec<T> t = x - 1;
  const auto huge = x > 1 / kTiny;
  const Vec<T> sum = blend(huge, t, t + sqrt(t * t + (t + t)));
  return blend(x < 1, Vec<T>(Format<T>::kNaN), log1p_doubled(sum, keep(huge, Vec<T>(1))));
}

template <class T>
Vec<T> atanh(Vec<T> x) noexcept {
  const Vec<T> size = abs(x);
  return copysign(log1p_doubled((size + size) / (1 - size), Vec<T>(-0.0)) * 0.5, x);
}

#define OPSMITH_UNARY(name)                      \
  template Vec<float> name(Vec<float>) noexcept; \
  template Vec<double> name(Vec<double>) noexcept
#define OPSMITH_BINARY(name)                                 \
  template Vec<float> name(Vec<float>, Vec<float>) noexcept; \
  template Vec<double> name(Vec<double>, Vec<double>) noexcept

OPSMITH_UNARY(vec_detail::log_general);
OPSMITH_UNARY(exp2);
OPSMITH_UNARY(expm1);
OPSMITH_UNARY(log2);
OPSMITH_UNARY(log10);
OPSMITH_UNARY(log1p);
OPSMITH_UNARY(erfc);
OPSMITH_UNARY(sin);
OPSMITH_UNARY(cos);
OPSMITH_UNARY(tan);
OPSMITH_UNARY(asin);
OPSMITH_UNARY(acos);
OPSMITH_UNARY(atan);
OPSMITH_UNARY(sinh);
OPSMITH_UNARY(cosh);
OPSMITH_UNARY(asinh);
OPSMITH_UNARY(acosh);
OPSMITH_UNARY(atanh);
OPSMITH_BINARY(atan2);
OPSMITH_BINARY(fmod);
OPSMITH_BINARY(pow);

}  // namespace opsmith::OPSMITH_ISA
