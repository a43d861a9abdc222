#include "optim/update.h"

#include "core/write.h"
#include "ops/transfer.h"

namespace opsmith::optim {
namespace {

void check_at_least_zero(const char* name, double value) {
  OPSMITH_CHECK_AS(Value, value >= 0, name, " must be at least 0, got ", value);
}

// Runs `kernel` on the tensors, or on packed float copies of those that are strided or half.
template <class Options, class Extra>
void update(const KernelSlots<void(const UpdateOperands&, const Options&, Extra)>& slots,
            const UpdateOperands& given, const Options& options, Extra extra) {
  const Tensor& parameter = given.parameter;
  if (!parameter.is_floating()) unsupported(parameter.dtype());
  const DType dtype = widened(parameter.dtype());
  const auto packed = [&](const Tensor& tensor, const char* role) {
    if (!tensor.defined()) return tensor;
    OPSMITH_CHECK(tensor.sizes() == parameter.sizes() && tensor.dtype() == parameter.dtype() &&
                      tensor.device() == parameter.device(),
                  "a ", parameter.dtype(), " parameter of shape ", parameter.sizes(), " on ",
                  parameter.device(), " has a ", tensor.dtype(), " ", role, " of shape ",
                  tensor.sizes(), " on ", tensor.device());
    return tensor.is_contiguous() && tensor.dtype() == dtype ? tensor : packed_copy(tensor, dtype);
  };
  UpdateOperands operands{packed(parameter, ""),
                          packed(given.grad, "gradient"),
                          {packed(given.state[0], "state"), packed(given.state[1], "state"),
                           packed(given.state[2], "state")}};
  if (clobbers(operands.parameter, operands.grad))
    operands.grad = packed_copy(operands.grad, dtype);

  const auto each_written = [&](const auto& visit) {
    visit(parameter, operands.parameter);
    for (int i = 0; i < 3; ++i)
      if (given.state[i].defined()) visit(given.state[i], operands.state[i]);
  };
  each_written([](const Tensor& original, const Tensor&) { begin_write(original); });
  if (auto* kernel = slots.on(parameter.device())) kernel(operands, options, extra);
  each_written([](const Tensor& original, const Tensor& worked_on) {
    if (!worked_on.is(original)) transfer(original, worked_on);
  });
}

KernelSlots<decltype(baseline::sgd_cpu)> sgd_kernels{OPSMITH_PICK(sgd_cpu)};
KernelSlots<decltype(baseline::adam_cpu)> adam_kernels{OPSMITH_PICK(adam_cpu)};

}  // namespace

void SgdOptions::check() const {
  check_at_least_zero("lr", lr);
  check_at_least_zero("momentum", momentum);
  check_at_least_zero("weight_decay", weight_decay);
  OPSMITH_CHECK_AS(Value, !nesterov || (momentum > 0 && dampening == 0),
                   "nesterov needs a momentum and no dampening, got momentum ", momentum,
                   " and dampening ", dampening);
}

void AdamOptions::check() const {
  check_at_least_zero("lr", lr);
  check_at_least_zero("eps", eps);
  check_at_least_zero("weight_decay", weight_decay);
  OPSMITH_CHECK_AS(Value, beta1 >= 0 && beta1 < 1 && beta2 >= 0 && beta2 < 1,
                   "betas must be at least 0 and below 1, got ", beta1, " and ", beta2);
}

void sgd_update(const Tensor& parameter, const Tensor& grad, const Tensor& velocity,
                bool first_step, const SgdOptions& options) {
  OPSMITH_CHECK_AS(Value, velocity.defined() == (options.momentum != 0),
                   "a momentum buffer goes with a momentum other than 0, got ", options.momentum);
  update(sgd_kernels, {parameter, grad, {velocity}}, options, first_step);
}

void adam_update(const Tensor& parameter, const Tensor& grad, const Tensor& step,
                 const Tensor& exp_avg, const Tensor& exp_avg_sq, const Tensor& max_exp_avg_sq,
                 const AdamOptions& options) {
  const double count = step.item().to_double() + 1;
  update(adam_kernels, {parameter, grad, {exp_avg, exp_avg_sq, max_exp_avg_sq}}, options, count);
  begin_write(step);
  Scalar(count).store(step.bytes(), step.dtype());
}

}  // namespace opsmith::optim
