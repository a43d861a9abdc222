#include "optim/optimizer.h"

#include "autograd/history.h"
#include "core/thread_state.h"
#include "op/zero_.h"
#include "op/zeros.h"

namespace opsmith::optim {

void Optimizer::set_options(const Options& options) {
  std::visit([](const auto& chosen) { chosen.check(); }, options);
  options_ = options;
}

void Optimizer::add_parameters(TensorList parameters) {
  std::vector<Slot> slots = slots_;
  for (const Tensor& parameter : parameters) {
    OPSMITH_CHECK_AS(Value, autograd::is_leaf(parameter),
                     "a parameter must be a leaf, but the one of shape ", parameter.sizes(),
                     " was computed");
    for (const Slot& slot : slots)
      OPSMITH_CHECK_AS(Value, !slot.parameter.is(parameter), "the parameter of shape ",
                       parameter.sizes(), " was added twice");
    slots.push_back({parameter});
  }
  slots_ = std::move(slots);
}

void Optimizer::zero_grad() {
  const GradMode mode(false);
  for (const Slot& slot : slots_)
    if (const Tensor grad = autograd::grad_of(slot.parameter); grad.defined()) zero_(grad);
}

void Optimizer::step() {
  for (Slot& slot : slots_) {
    const Tensor grad = autograd::grad_of(slot.parameter);
    if (!grad.defined()) continue;
    const auto blank = [&] { return zeros(grad.sizes(), grad.options()); };
    const bool first = !slot.first_moment.defined();
    if (const auto* sgd = std::get_if<SgdOptions>(&options_)) {
      if (first && sgd->momentum != 0) slot.first_moment = blank();
      sgd_update(slot.parameter, grad, sgd->momentum != 0 ? slot.first_moment : Tensor(), first,
                 *sgd);
    } else {
      if (first) slot = {slot.parameter, zeros({}, {DType::Float64}), blank(), blank()};
      adam_update(slot.parameter, grad, slot.step, slot.first_moment, slot.second_moment, {},
                  std::get<AdamOptions>(options_));
    }
  }
}

}  // namespace opsmith::optim
