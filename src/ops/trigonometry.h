// Functors and gradient helpers of the circular and hyperbolic functions.
#pragma once

#include "core/tensor.h"
#include "ops/math.h"

namespace opsmith::math {

template <class V>
struct Sin {
  OPSMITH_INLINE V operator()(V x) const { return sin(x); }
};

template <class V>
struct Cos {
  OPSMITH_INLINE V operator()(V x) const { return cos(x); }
};

template <class V>
struct Tan {
  OPSMITH_INLINE V operator()(V x) const { return tan(x); }
};

template <class V>
struct Asin {
  OPSMITH_INLINE V operator()(V x) const { return asin(x); }
};

template <class V>
struct Acos {
  OPSMITH_INLINE V operator()(V x) const { return acos(x); }
};

template <class V>
struct Atan {
  OPSMITH_INLINE V operator()(V x) const { return atan(x); }
};

template <class V>
struct Sinh {
  OPSMITH_INLINE V operator()(V x) const { return sinh(x); }
};

template <class V>
struct Cosh {
  OPSMITH_INLINE V operator()(V x) const { return cosh(x); }
};

template <class V>
struct Asinh {
  OPSMITH_INLINE V operator()(V x) const { return asinh(x); }
};

template <class V>
struct Acosh {
  OPSMITH_INLINE V operator()(V x) const { return acosh(x); }
};

template <class V>
struct Atanh {
  OPSMITH_INLINE V operator()(V x) const { return atanh(x); }
};

template <class V>
struct Atan2 {
  OPSMITH_INLINE V operator()(V y, V x) const { return atan2(y, x); }
};

template <class V>
struct Hypot {
  OPSMITH_INLINE V operator()(V a, V b) const {
    // Scaling by a power of two keeps the squares in range, and rounds nothing.
    constexpr bool single = sizeof(Element<V>) == 4;
    constexpr double limit = single ? 0x1p40 : 0x1p400, step = single ? 0x1p90 : 0x1p700;
    const V size = abs(a) + abs(b);
    const V scale = blend(size > V(limit), V(1 / step), blend(size < V(1 / limit), V(step), V(1)));
    const V x = a * scale, y = b * scale;
    const Mask<V> infinite = abs(a) == highest<V>() || abs(b) == highest<V>();  // Even beside NaN.
    return blend(infinite, highest<V>(), sqrt(x * x + y * y) / scale);
  }
};

}  // namespace opsmith::math

namespace opsmith {

// a / (a^2 + b^2), and 0 at the origin.
Tensor over_squared_radius(const Tensor& a, const Tensor& b);

}  // namespace opsmith
