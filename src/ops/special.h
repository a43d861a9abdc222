// Functors and gradient helpers of the error functions, the gamma functions, sinc and logit.
#pragma once

#include "core/tensor.h"
#include "ops/math.h"

namespace opsmith::math {

inline constexpr double kErfSlope = 1.12837916709551257390;  // At 0: 2 / sqrt(pi).

template <class V>
struct Erf {
  OPSMITH_INLINE V operator()(V x) const { return erf(x); }
};

template <class V>
struct Erfc {
  OPSMITH_INLINE V operator()(V x) const { return erfc(x); }
};

template <class V>
struct Erfinv {
  OPSMITH_INLINE V operator()(V x) const {
    // Winitzki's closed form is good to 0.2%, and each step takes the error to its fifth power.
    const V size = abs(x), w = -log1p(-size * size), t = V(2 / (kPi * 0.147)) - w * V(0.5);
    const V lift = w * V(1 / 0.147);
    V y = sqrt(lift / (sqrt(t * t + lift) + t));
    for (int step = 0; step < (sizeof(Element<V>) == 4 ? 1 : 2); ++step) {
      const V miss = blend(size < V(0.5), size - erf(y), erfc(y) - (V(1) - size));
      const V z = y * y, d = miss * exp(z) * V(1 / kErfSlope);
      y += d + d * d * (y + d * (V(4 / 3.) * z + V(1 / 3.) + d * y * (V(2) * z + V(7 / 6.))));
    }
    return copysign(blend(size == V(1), highest<V>(), y), x);
  }
};

template <class V>
struct Lgamma {
  OPSMITH_INLINE V operator()(V x) const {
    int sign;  // Plain lgamma would write it to a global, from every thread.
    return sizeof(V) == 4 ? ::lgammaf_r(x, &sign) : ::lgamma_r(x, &sign);
  }
};

template <class V>
struct Digamma {
  OPSMITH_INLINE V operator()(V x) const {
    // Reflects negative x, and steps up to where the asymptotic series is accurate.
    constexpr int steps = sizeof(Element<V>) == 4 ? 4 : 11;
    const Mask<V> negative = x < V(0);
    const V start = blend(negative, V(1) - x, x), far = start + V(steps);
    V passed = V(1) / start;
    for (int i = 1; i < steps; ++i) passed += V(1) / (start + V(i));
    const V inverse = V(1) / far, z = inverse * inverse;
    V series = V(0);
    for (const double c : {-691 / 32760., 1 / 132., -1 / 240., 1 / 252., -1 / 120., 1 / 12.})
      series = (series + V(c)) * z;
    const V value = log(far) - (V(0.5) * inverse + series) - passed, offset = x - nearbyint(x);
    const V reflected = blend(offset == V(0), V(kNaN), value - V(kPi) / tan(V(kPi) * offset));
    return blend(negative, reflected, value);
  }
};

// The sum of (x + k)^-s over k = 0, 1, ..., for a whole s above 1.
double hurwitz_zeta(double s, double x);

template <class V>
struct Polygamma {
  V n;
  OPSMITH_INLINE V operator()(V x) const {
    const double factor = n == 1 ? 1 : std::tgamma(n + 1.0) * (fmod(n, 2) ? 1 : -1);
    return factor * hurwitz_zeta(n + 1.0, x);
  }
};

template <class V>
struct Sinc {
  OPSMITH_INLINE V operator()(V x) const {
    // Whole turns come off before the product with pi rounds, so the zeros are exact.
    const V whole = nearbyint(x), half = whole * V(0.5), sine = sin(V(kPi) * (x - whole));
    return blend(x == V(0), V(1), blend(half == floor(half), sine, -sine) / (V(kPi) * x));
  }
};

template <class V>
struct Logit {
  V eps;
  OPSMITH_INLINE V operator()(V x) const {
    const V p = blend(x < eps, eps, blend(x > V(1) - eps, V(1) - eps, x));
    return log(p / (V(1) - p));
  }
};

template <class V>
struct LogitSlope {
  V eps;
  OPSMITH_INLINE V operator()(V x) const {
    const V slope = blend(x < V(0) || x > V(1), V(kNaN), V(1) / (x * (V(1) - x)));
    return blend(x < eps || x > V(1) - eps, V(0), slope);
  }
};

}  // namespace opsmith::math

namespace opsmith {

Tensor sinc_slope(const Tensor& x);

}  // namespace opsmith
