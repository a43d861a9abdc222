// Generated from the op schema. Edit that and run scripts/generate.
#include "ops/entry.h"
#include "ops/loss.h"
#include "op/_mse_loss.h"
#include "op/_squared_error.h"
#include "op/_squared_error_backward.h"
#include "op/mse_loss.h"

namespace opsmith {

// _mse_loss
Tensor _mse_loss(const Tensor& self, const Tensor& target, int64_t reduction, const Tensor& weight) {
  check_choice("reduction", reduction, {0, 1, 2});
  return _mse_loss_composite(self, target, reduction, weight);
}

// mse_loss
static void mse_loss_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto self = backward.tensor(0);
    const auto target = backward.tensor(1);
    const auto reduction = backward.value<int64_t>(2);
    backward.give(0, _squared_error_backward(grad, self, target, loss_share(self.sizes(), target.sizes(), reduction)));
  }
  if (backward.needs(1)) {
    const Tensor& grad = backward.grad(0);
    const auto target = backward.tensor(1);
    const auto self = backward.tensor(0);
    const auto reduction = backward.value<int64_t>(2);
    backward.give(1, _squared_error_backward(grad, target, self, loss_share(self.sizes(), target.sizes(), reduction)));
  }
}
static constexpr autograd::Formula mse_loss_formulas[] = {{0, 0b111, 0b0}, {1, 0b111, 0b0}};
static constexpr autograd::Gradient mse_loss_node{"MseLossBackward0", mse_loss_apply, {mse_loss_formulas, 2}, 0x1};
static constexpr Op mse_loss_op{&mse_loss_node};
Tensor mse_loss(const Tensor& self, const Tensor& target, int64_t reduction) {
  check_choice("reduction", reduction, {0, 1, 2});
  Call call(mse_loss_op, {self, target, reduction});
  return call.finish(mse_loss_composite(self, target, reduction));
}

// _squared_error
static void _squared_error_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto self = backward.tensor(0);
    const auto target = backward.tensor(1);
    backward.give(0, _squared_error_backward(grad, self, target, 1));
  }
  if (backward.needs(1)) {
    const Tensor& grad = backward.grad(0);
    const auto target = backward.tensor(1);
    const auto self = backward.tensor(0);
    backward.give(1, _squared_error_backward(grad, target, self, 1));
  }
}
static constexpr autograd::Formula _squared_error_formulas[] = {{0, 0b11, 0b0}, {1, 0b11, 0b0}};
static constexpr autograd::Gradient _squared_error_node{"SquaredErrorBackward0", _squared_error_apply, {_squared_error_formulas, 2}, 0x1};
OPSMITH_PER_ISA(extern const LoopTable<PointwiseLoop> _squared_error_loops)
static PointwiseOp _squared_error_op{{&_squared_error_node}, Domain::Floating, false, 0b0, baseline::_squared_error_loops.with_floats_of(OPSMITH_PICK(_squared_error_loops))};
Tensor _squared_error(const Tensor& self, const Tensor& target) {
  return pointwise(_squared_error_op, {self, target});
}

// _squared_error_backward
static void _squared_error_backward_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto self = backward.tensor(1);
    const auto target = backward.tensor(2);
    const auto share = backward.value<double>(3);
    backward.give(0, _squared_error_backward(grad, self, target, share));
  }
  if (backward.needs(1)) {
    const Tensor& grad = backward.grad(0);
    const auto grad_output = backward.tensor(0);
    const auto share = backward.value<double>(3);
    backward.give(1, grad * (grad_output * (2 * share)));
  }
  if (backward.needs(2)) {
    const Tensor& grad = backward.grad(0);
    const auto grad_output = backward.tensor(0);
    const auto share = backward.value<double>(3);
    backward.give(2, grad * (grad_output * (-2 * share)));
  }
}
static constexpr autograd::Formula _squared_error_backward_formulas[] = {{0, 0b1110, 0b0}, {1, 0b1001, 0b0}, {2, 0b1001, 0b0}};
static constexpr autograd::Gradient _squared_error_backward_node{"SquaredErrorBackwardBackward0", _squared_error_backward_apply, {_squared_error_backward_formulas, 3}, 0x1};
OPSMITH_PER_ISA(extern const LoopTable<PointwiseLoop> _squared_error_backward_loops)
static PointwiseOp _squared_error_backward_op{{&_squared_error_backward_node}, Domain::Floating, false, 0b0, baseline::_squared_error_backward_loops.with_floats_of(OPSMITH_PICK(_squared_error_backward_loops))};
Tensor _squared_error_backward(const Tensor& grad_output, const Tensor& self, const Tensor& target, double share) {
  return pointwise(_squared_error_backward_op, {grad_output, self, target, share});
}

static const OpRow kRows[] = {
    {"_mse_loss(Tensor self, Tensor target, int reduction=Mean, Tensor? weight=None) -> Tensor", static_cast<Tensor (*)(const Tensor&, const Tensor&, int64_t, const Tensor&)>(_mse_loss), nullptr, 0b0, nullptr},
    {"mse_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor", static_cast<Tensor (*)(const Tensor&, const Tensor&, int64_t)>(mse_loss), nullptr, 0b0, nullptr},
    {"_squared_error(Tensor self, Tensor target) -> Tensor", static_cast<Tensor (*)(const Tensor&, const Tensor&)>(_squared_error), nullptr, 0b0, &_squared_error_op.kernels},
    {"_squared_error_backward(Tensor grad_output, Tensor self, Tensor target, float share) -> Tensor", static_cast<Tensor (*)(const Tensor&, const Tensor&, const Tensor&, double)>(_squared_error_backward), nullptr, 0b0, &_squared_error_backward_op.kernels},
};
static const OpFamily kFamily(kRows, 4);

}  // namespace opsmith
