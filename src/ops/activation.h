// Functors of the activations and their fused gradients.
#pragma once

#include "core/tensor.h"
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
struct LeakyReluBackward {
  V negative_slope;
  OPSMITH_INLINE V operator()(V grad, V x) const {
    return blend(x > V(0), grad, grad * negative_slope);
  }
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

template <class V>
struct Elu {
  V alpha, scale, input_scale;
  OPSMITH_INLINE V operator()(V x) const {
    return scale * blend(x > V(0), x, alpha * expm1(x * input_scale));
  }
};

template <class V>
struct EluBackward {
  V alpha, scale, input_scale;
  OPSMITH_INLINE V operator()(V grad, V x) const {
    return grad * scale * blend(x > V(0), V(1), alpha * input_scale * exp(x * input_scale));
  }
};

inline constexpr double kNormalPeak = 0.3989422804014327;  // 1 / sqrt(2 pi)

template <class V>
OPSMITH_INLINE V normal_cdf(V x) {
  return V(0.5) + V(0.5) * erf(x * V(0.7071067811865476));
}

template <class V>
struct GeluErf {
  OPSMITH_INLINE V operator()(V x) const { return x * normal_cdf(x); }
};

template <class V>
struct GeluErfBackward {
  OPSMITH_INLINE V operator()(V grad, V x) const {
    return grad * (normal_cdf(x) + x * V(kNormalPeak) * exp(V(-0.5) * x * x));
  }
};

// (1 + tanh(u)) / 2 is sigmoid(2 u), which does not cancel for negative u. These give 2 u.
inline constexpr double kGeluLinear = 4 * kNormalPeak, kGeluCubic = 0.044715 * kGeluLinear;

template <class V>
OPSMITH_INLINE V gelu_tanh_gate(V x) {
  return sigmoid(x * (V(kGeluLinear) + V(kGeluCubic) * x * x));
}

template <class V>
struct GeluTanh {
  OPSMITH_INLINE V operator()(V x) const { return x * gelu_tanh_gate(x); }
};

template <class V>
struct GeluTanhBackward {
  OPSMITH_INLINE V operator()(V grad, V x) const {
    const V gate = gelu_tanh_gate(x), slope = V(kGeluLinear) + V(3 * kGeluCubic) * x * x;
    return grad * (gate + gate * (V(1) - gate) * x * slope);
  }
};

template <class V>
struct Silu {
  OPSMITH_INLINE V operator()(V x) const { return x * sigmoid(x); }
};

template <class V>
struct SiluBackward {
  OPSMITH_INLINE V operator()(V grad, V x) const {
    const V gate = sigmoid(x);
    return grad * gate * (V(1) + x * (V(1) - gate));
  }
};

// With e = exp(x) and n = e (e + 2), tanh(softplus(x)) is n / (n + 2). It is 1 from this x up, and
// stopping there keeps n^2 within float32.
inline constexpr double kMishLimit = 21;

template <class V>
struct Mish {
  OPSMITH_INLINE V operator()(V x) const {
    const V e = exp(minimum(x, V(kMishLimit))), n = e * (e + V(2));
    return x * (n / (n + V(2)));
  }
};

template <class V>
struct MishBackward {
  OPSMITH_INLINE V operator()(V grad, V x) const {
    x = minimum(x, V(kMishLimit));
    const V e = exp(x), n = e * (e + V(2)), share = V(1) / (n + V(2));
    return grad * share * (n + V(4) * e * (e + V(1)) * share * x);
  }
};

// log(1 + exp(x)), without overflow.
template <class V>
OPSMITH_INLINE V log1p_exp(V x) {
  return blend(x > V(0), x, V(0)) + log1p(exp(-abs(x)));
}

template <class V>
struct Softplus {
  V beta, threshold;
  OPSMITH_INLINE V operator()(V x) const {
    return blend(x * beta > threshold, x, log1p_exp(x * beta) / beta);
  }
};

template <class V>
struct SoftplusBackward {
  V beta, threshold;
  OPSMITH_INLINE V operator()(V grad, V x) const {
    return blend(x * beta > threshold, grad, grad * sigmoid(x * beta));
  }
};

template <class V>
struct LogSigmoid {
  OPSMITH_INLINE V operator()(V x) const { return V(0) - log1p_exp(-x); }
};

template <class V>
struct Gate {
  OPSMITH_INLINE V operator()(V x, V gate) const { return x * sigmoid(gate); }
};

template <class V>
struct Softsign {
  OPSMITH_INLINE V operator()(V x) const { return x / (V(1) + abs(x)); }
};

template <class V>
struct Tanhshrink {
  OPSMITH_INLINE V operator()(V x) const { return x - tanh(x); }
};

}  // namespace opsmith::math

namespace opsmith {

// Second derivatives.
Tensor gelu_erf_curvature(const Tensor& x);
Tensor gelu_tanh_curvature(const Tensor& x);
Tensor silu_curvature(const Tensor& x);
Tensor mish_curvature(const Tensor& x);

}  // namespace opsmith
