// The update rules of torch.optim, each one fused pass over a parameter and its state. They are
// written for a scalar or a Vec, like the pointwise functors.
#pragma once

#include "ops/math.h"

namespace opsmith::math {

// Without decay the term is left out, since 0 * inf would spoil a parameter that masks with -inf.
template <class V>
OPSMITH_INLINE V with_decay(V grad, V parameter, V weight_decay) {
  return blend(weight_decay == V(0), grad, grad + weight_decay * parameter);
}

template <class V>
struct SgdRule {
  V direction, weight_decay, momentum, grad_weight, lr;
  bool has_momentum, first_step, nesterov;

  OPSMITH_INLINE void operator()(V& parameter, V grad, V (&state)[3]) const {
    grad = with_decay(direction * grad, parameter, weight_decay);
    if (has_momentum) {
      V& velocity = state[0];
      velocity = first_step ? grad : momentum * velocity + grad_weight * grad;
      grad = nesterov ? grad + momentum * velocity : velocity;
    }
    parameter = parameter - lr * grad;
  }
};

template <class V>
struct AdamRule {
  V direction, weight_decay, shrink, mean_weight, beta2, square_weight, step_size, root_correction,
      eps;
  bool amsgrad;

  // The moments of a dead unit decay into subnormals and stay there, slowing every later step.
  static OPSMITH_INLINE V flushed(V x) {
    return blend(abs(x) < V(std::numeric_limits<Element<V>>::min()), V(0), x);
  }

  OPSMITH_INLINE void operator()(V& parameter, V grad, V (&state)[3]) const {
    auto& [mean, square, largest_square] = state;
    grad = with_decay(direction * grad, parameter, weight_decay);
    mean = flushed(mean + mean_weight * (grad - mean));
    square = flushed(beta2 * square + square_weight * grad * grad);
    if (amsgrad) largest_square = maximum(largest_square, square);
    parameter =
        shrink * parameter -
        step_size * mean / (sqrt(amsgrad ? largest_square : square) * root_correction + eps);
  }
};

}  // namespace opsmith::math
