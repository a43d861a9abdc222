// Functors of the activations that are made of pieces. All of them let NaN through.
#pragma once

#include "ops/math.h"

namespace opsmith::math {

template <class V>
OPSMITH_INLINE V limited(V x, V low, V high) {
  x = blend(x < low, low, x);
  return blend(x > high, high, x);
}

template <class V>
struct Hardtanh {
  V low, high;
  OPSMITH_INLINE V operator()(V x) const { return limited(x, low, high); }
};

template <class V>
struct HardtanhBackward {
  V low, high;
  OPSMITH_INLINE V operator()(V grad, V x) const {
    return blend(x <= low || x >= high, V(0), grad);
  }
};

template <class V>
struct Relu6 {
  OPSMITH_INLINE V operator()(V x) const { return limited(x, V(0), V(6)); }
};

template <class V>
struct Hardsigmoid {
  OPSMITH_INLINE V operator()(V x) const { return limited(x + V(3), V(0), V(6)) / V(6); }
};

template <class V>
struct HardsigmoidBackward {
  OPSMITH_INLINE V operator()(V grad, V x) const {
    return blend(abs(x) < V(3), grad * V(1.0 / 6), V(0));
  }
};

template <class V>
struct Hardswish {
  OPSMITH_INLINE V operator()(V x) const { return x * Hardsigmoid<V>()(x); }
};

template <class V>
struct HardswishBackward {
  OPSMITH_INLINE V operator()(V grad, V x) const {
    return blend(x <= V(-3), V(0), blend(x >= V(3), grad, grad * (x * V(1.0 / 3) + V(0.5))));
  }
};

template <class V>
struct Hardshrink {
  V lambd;
  OPSMITH_INLINE V operator()(V x) const { return blend(abs(x) <= lambd, V(0), x); }
};

template <class V>
struct Softshrink {
  V lambd;
  OPSMITH_INLINE V operator()(V x) const { return x - limited(x, -lambd, lambd); }
};

template <class V>
struct ShrinkBackward {
  V lambd;
  OPSMITH_INLINE V operator()(V grad, V x) const { return blend(abs(x) <= lambd, V(0), grad); }
};

template <class V>
struct Threshold {
  V threshold, value;
  OPSMITH_INLINE V operator()(V x) const { return blend(x <= threshold, value, x); }
};

template <class V>
struct Prelu {
  OPSMITH_INLINE V operator()(V x, V slope, V selector) const {
    return blend(selector > V(0), x, x * slope);
  }
};

template <class V>
struct PreluSlopeBackward {
  OPSMITH_INLINE V operator()(V grad, V x, V selector) const {
    return blend(selector > V(0), V(0), grad * x);
  }
};

}  // namespace opsmith::math
