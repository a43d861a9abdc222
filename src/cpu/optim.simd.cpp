#include "core/parallel.h"
#include "cpu/vec_math.h"
#include "optim/rules.h"
#include "optim/update.h"

namespace opsmith::OPSMITH_ISA {
namespace {

template <int state_count, class T, template <class> class Rule>
void sweep(const optim::UpdateOperands& operands, const Rule<Vec<T>>& shared_rule) {
  using V = Vec<T>;
  parallel_for(operands.parameter.numel(), kGrain / 4, [&](int64_t begin, int64_t end) {
    const Rule<V> rule = shared_rule;  // A local copy stays in registers across the stores.
    T *const parameters = operands.parameter.data<T>(), *const grads = operands.grad.data<T>(),
             *states[3] = {};
    for (int s = 0; s < state_count; ++s) states[s] = operands.state[s].data<T>();
    // With a count, it moves only that many lanes.
    const auto step = [&](int64_t i, auto... count) __attribute__((always_inline)) {
      V parameter = V::load(parameters + i, count...), state[3] = {0, 0, 0};
      for (int s = 0; s < state_count; ++s) state[s] = V::load(states[s] + i, count...);
      rule(parameter, V::load(grads + i, count...), state);
      for (int s = 0; s < state_count; ++s) state[s].store(states[s] + i, count...);
      parameter.store(parameters + i, count...);
    };
    for (; begin + V::kLanes <= end; begin += V::kLanes) step(begin);
    if (begin < end) step(begin, end - begin);
  });
}

}  // namespace

void sgd_cpu(const optim::UpdateOperands& operands, const optim::SgdOptions& options,
             bool first_step) {
  dispatch_float(operands.parameter.dtype(), [&]<class T>() {
    const math::SgdRule<Vec<T>> rule{options.maximize ? -1 : 1,
                                     options.weight_decay,
                                     options.momentum,
                                     1 - options.dampening,
                                     options.lr,
                                     operands.state[0].defined(),
                                     first_step,
                                     options.nesterov};
    rule.has_momentum ? sweep<1>(operands, rule) : sweep<0>(operands, rule);
  });
}

void adam_cpu(const optim::UpdateOperands& operands, const optim::AdamOptions& options,
              double step) {
  const bool decoupled = options.decoupled_weight_decay;
  dispatch_float(operands.parameter.dtype(), [&]<class T>() {
    const math::AdamRule<Vec<T>> rule{
        .direction = options.maximize ? -1 : 1,
        .weight_decay = decoupled ? 0 : options.weight_decay,
        .shrink = decoupled ? 1 - options.lr * options.weight_decay : 1,
        .mean_weight = 1 - options.beta1,
        .beta2 = options.beta2,
        .square_weight = 1 - options.beta2,
        .step_size = options.lr / (1 - std::pow(options.beta1, step)),
        .root_correction = 1 / std::sqrt(1 - std::pow(options.beta2, step)),
        .eps = options.eps,
        .amsgrad = operands.state[2].defined(),
    };
    rule.amsgrad ? sweep<3>(operands, rule) : sweep<2>(operands, rule);
  });
}

}  // namespace opsmith::OPSMITH_ISA
