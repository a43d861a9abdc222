// Functors and gradient helpers of the elementwise losses.
#pragma once

#include "core/tensor.h"
#include "ops/math.h"

namespace opsmith::math {

template <class V>
struct SquaredError {
  OPSMITH_INLINE V operator()(V x, V target) const { return (x - target) * (x - target); }
};

template <class V>
struct SquaredErrorBackward {
  V share;
  OPSMITH_INLINE V operator()(V grad, V x, V target) const {
    return V(2) * share * grad * (x - target);
  }
};

template <class V>
struct RoundedError {
  V knee, divisor, slope;
  OPSMITH_INLINE V operator()(V x, V target) const {
    const V error = abs(x - target);
    return blend(error < knee, V(0.5) * error * error / divisor, slope * (error - V(0.5) * knee));
  }
};

template <class V>
struct RoundedErrorBackward {
  V knee, divisor, slope;
  OPSMITH_INLINE V operator()(V grad, V x, V target) const {
    const V error = x - target;
    return grad * blend(abs(error) >= knee, copysign(slope, error), error / divisor);
  }
};

// PyTorch's limits, which keep the loss and its gradient finite at probabilities of 0 and 1.
inline constexpr double kLeastLog = -100, kLeastVariance = 1e-12f;

template <class V>
struct BinaryEntropy {
  OPSMITH_INLINE V operator()(V x, V target) const {
    return (target - V(1)) * maximum(log1p(-x), V(kLeastLog)) -
           target * maximum(log(x), V(kLeastLog));
  }
};

template <class V>
struct BinaryEntropyBackward {
  OPSMITH_INLINE V operator()(V grad, V x, V target) const {
    return grad * (x - target) / maximum(x * (V(1) - x), V(kLeastVariance));
  }
};

template <class V>
struct LogitEntropy {
  OPSMITH_INLINE V operator()(V x, V target) const {
    return x * (blend(x > V(0), V(1), V(0)) - target) + log1p(exp(-abs(x)));
  }
};

template <class V>
struct LogitEntropyBackward {
  OPSMITH_INLINE V operator()(V grad, V x, V target) const { return grad * (sigmoid(x) - target); }
};

}  // namespace opsmith::math

namespace opsmith {

// What each element's loss counts for in the result, for operands of these shapes.
double loss_share(IntList sizes, IntList target_sizes, int64_t reduction);
// At least `floor`, with a gradient as if nothing had changed.
Tensor raised_to(const Tensor& tensor, double floor);

}  // namespace opsmith
