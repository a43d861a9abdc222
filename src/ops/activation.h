// Functors of the activations and their fused gradients.
#pragma once

#include "ops/math.h"

namespace opsmith::math {

// Written so that NaN passes through.
template <class V>
struct Relu {
  OPSMITH_INLINE V operator()(V x) const { return blend(x < V(0), V(0), x); }
};

template <class V>
struct ThresholdBackward {
  V threshold;
  OPSMITH_INLINE V operator()(V grad, V x) const { return blend(x <= threshold, V(0), grad); }
};

template <class V>
struct LeakyRelu {
  V negative_slope;
  OPSMITH_INLINE V operator()(V x) const { return blend(x > V(0), x, x * negative_slope); }
};

template <class V>
struct Sigmoid {
  OPSMITH_INLINE V operator()(V x) const { return sigmoid(x); }
};

template <class V>
struct SigmoidBackward {
  OPSMITH_INLINE V operator()(V grad, V y) const { return grad * (V(1) - y) * y; }
};

template <class V>
struct Tanh {
  OPSMITH_INLINE V operator()(V x) const { return tanh(x); }
};

template <class V>
struct TanhBackward {
  OPSMITH_INLINE V operator()(V grad, V y) const { return grad * (V(1) - y * y); }
};

}  // namespace opsmith::math
