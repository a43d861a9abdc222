// Generated from the op schema. Edit that and run scripts/generate.
#include "ops/entry.h"
#include "ops/activation.h"
#include "op/leaky_relu.h"
#include "op/relu.h"
#include "op/sigmoid.h"
#include "op/sigmoid_backward.h"
#include "op/tanh.h"
#include "op/tanh_backward.h"
#include "op/threshold_backward.h"
#include "op/where.h"
#include "op/zeros_like.h"

namespace opsmith {

// relu
static void relu_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto result = backward.tensor(1);
    backward.give(0, threshold_backward(grad, result, 0));
  }
}
static constexpr autograd::Formula relu_formulas[] = {{0, 0b10, 0b0}};
static constexpr autograd::Gradient relu_node{"ReluBackward0", relu_apply, {relu_formulas, 1}, 0x1};
OPSMITH_PER_ISA(extern const LoopTable<PointwiseLoop> relu_loops)
static PointwiseOp relu_op{{&relu_node}, Domain::Numeric, false, 0b0, baseline::relu_loops.with_floats_of(OPSMITH_PICK(relu_loops))};
Tensor relu(const Tensor& self) {
  return pointwise(relu_op, {self});
}
Tensor relu_(const Tensor& self) {
  return pointwise_in_place(relu_op, {self});
}

// threshold_backward
static void threshold_backward_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto self = backward.tensor(1);
    const auto threshold = backward.value<Scalar>(2);
    backward.give(0, threshold_backward(grad, self, threshold));
  }
  if (backward.needs(1)) {
    const auto self = backward.tensor(1);
    backward.give(1, zeros_like(self));
  }
}
static constexpr autograd::Formula threshold_backward_formulas[] = {{0, 0b110, 0b0}, {1, 0b0, 0b10, true}};
static constexpr autograd::Gradient threshold_backward_node{"ThresholdBackwardBackward0", threshold_backward_apply, {threshold_backward_formulas, 2}, 0x1};
OPSMITH_PER_ISA(extern const LoopTable<PointwiseLoop> threshold_backward_loops)
static PointwiseOp threshold_backward_op{{&threshold_backward_node}, Domain::Floating, false, 0b0, baseline::threshold_backward_loops.with_floats_of(OPSMITH_PICK(threshold_backward_loops))};
Tensor threshold_backward(const Tensor& grad_output, const Tensor& self, const Scalar& threshold) {
  return pointwise(threshold_backward_op, {grad_output, self, threshold});
}

// leaky_relu
static void leaky_relu_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const auto self = backward.tensor(0);
    const Tensor& grad = backward.grad(0);
    const auto negative_slope = backward.value<Scalar>(1);
    backward.give(0, where(self > 0, grad, grad * negative_slope));
  }
}
static constexpr autograd::Formula leaky_relu_formulas[] = {{0, 0b11, 0b0}};
static constexpr autograd::Gradient leaky_relu_node{"LeakyReluBackward0", leaky_relu_apply, {leaky_relu_formulas, 1}, 0x1};
OPSMITH_PER_ISA(extern const LoopTable<PointwiseLoop> leaky_relu_loops)
static PointwiseOp leaky_relu_op{{&leaky_relu_node}, Domain::Floating, false, 0b0, baseline::leaky_relu_loops.with_floats_of(OPSMITH_PICK(leaky_relu_loops))};
Tensor leaky_relu(const Tensor& self, const Scalar& negative_slope) {
  return pointwise(leaky_relu_op, {self, negative_slope});
}
Tensor leaky_relu_(const Tensor& self, const Scalar& negative_slope) {
  return pointwise_in_place(leaky_relu_op, {self, negative_slope});
}

// sigmoid
static void sigmoid_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto result = backward.tensor(1);
    backward.give(0, sigmoid_backward(grad, result));
  }
}
static constexpr autograd::Formula sigmoid_formulas[] = {{0, 0b10, 0b0}};
static constexpr autograd::Gradient sigmoid_node{"SigmoidBackward0", sigmoid_apply, {sigmoid_formulas, 1}, 0x1};
OPSMITH_PER_ISA(extern const LoopTable<PointwiseLoop> sigmoid_loops)
static PointwiseOp sigmoid_op{{&sigmoid_node}, Domain::ToFloating, false, 0b0, baseline::sigmoid_loops.with_floats_of(OPSMITH_PICK(sigmoid_loops))};
Tensor sigmoid(const Tensor& self) {
  return pointwise(sigmoid_op, {self});
}
Tensor sigmoid_(const Tensor& self) {
  return pointwise_in_place(sigmoid_op, {self});
}
Tensor sigmoid_out(const Tensor& out, const Tensor& self) {
  return pointwise_out(sigmoid_op, out, {self});
}

// sigmoid_backward
static void sigmoid_backward_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto output = backward.tensor(1);
    backward.give(0, sigmoid_backward(grad, output));
  }
  if (backward.needs(1)) {
    const Tensor& grad = backward.grad(0);
    const auto grad_output = backward.tensor(0);
    const auto output = backward.tensor(1);
    backward.give(1, grad * grad_output * (1 - 2 * output));
  }
}
static constexpr autograd::Formula sigmoid_backward_formulas[] = {{0, 0b10, 0b0}, {1, 0b11, 0b0}};
static constexpr autograd::Gradient sigmoid_backward_node{"SigmoidBackwardBackward0", sigmoid_backward_apply, {sigmoid_backward_formulas, 2}, 0x1};
OPSMITH_PER_ISA(extern const LoopTable<PointwiseLoop> sigmoid_backward_loops)
static PointwiseOp sigmoid_backward_op{{&sigmoid_backward_node}, Domain::Floating, false, 0b0, baseline::sigmoid_backward_loops.with_floats_of(OPSMITH_PICK(sigmoid_backward_loops))};
Tensor sigmoid_backward(const Tensor& grad_output, const Tensor& output) {
  return pointwise(sigmoid_backward_op, {grad_output, output});
}

// tanh
static void tanh_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto result = backward.tensor(1);
    backward.give(0, tanh_backward(grad, result));
  }
}
static constexpr autograd::Formula tanh_formulas[] = {{0, 0b10, 0b0}};
static constexpr autograd::Gradient tanh_node{"TanhBackward0", tanh_apply, {tanh_formulas, 1}, 0x1};
OPSMITH_PER_ISA(extern const LoopTable<PointwiseLoop> tanh_loops)
static PointwiseOp tanh_op{{&tanh_node}, Domain::ToFloating, false, 0b0, baseline::tanh_loops.with_floats_of(OPSMITH_PICK(tanh_loops))};
Tensor tanh(const Tensor& self) {
  return pointwise(tanh_op, {self});
}
Tensor tanh_(const Tensor& self) {
  return pointwise_in_place(tanh_op, {self});
}
Tensor tanh_out(const Tensor& out, const Tensor& self) {
  return pointwise_out(tanh_op, out, {self});
}

// tanh_backward
static void tanh_backward_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto output = backward.tensor(1);
    backward.give(0, tanh_backward(grad, output));
  }
  if (backward.needs(1)) {
    const Tensor& grad = backward.grad(0);
    const auto grad_output = backward.tensor(0);
    const auto output = backward.tensor(1);
    backward.give(1, -2 * grad * grad_output * output);
  }
}
static constexpr autograd::Formula tanh_backward_formulas[] = {{0, 0b10, 0b0}, {1, 0b11, 0b0}};
static constexpr autograd::Gradient tanh_backward_node{"TanhBackwardBackward0", tanh_backward_apply, {tanh_backward_formulas, 2}, 0x1};
OPSMITH_PER_ISA(extern const LoopTable<PointwiseLoop> tanh_backward_loops)
static PointwiseOp tanh_backward_op{{&tanh_backward_node}, Domain::Floating, false, 0b0, baseline::tanh_backward_loops.with_floats_of(OPSMITH_PICK(tanh_backward_loops))};
Tensor tanh_backward(const Tensor& grad_output, const Tensor& output) {
  return pointwise(tanh_backward_op, {grad_output, output});
}

static const OpRow kRows[] = {
    {"relu(Tensor self) -> Tensor", static_cast<Tensor (*)(const Tensor&)>(relu), relu_, 0b0, &relu_op.kernels},
    {"threshold_backward(Tensor grad_output, Tensor self, Scalar threshold) -> Tensor", static_cast<Tensor (*)(const Tensor&, const Tensor&, const Scalar&)>(threshold_backward), nullptr, 0b0, &threshold_backward_op.kernels},
    {"leaky_relu(Tensor self, Scalar negative_slope=0.01) -> Tensor", static_cast<Tensor (*)(const Tensor&, const Scalar&)>(leaky_relu), leaky_relu_, 0b0, &leaky_relu_op.kernels},
    {"sigmoid(Tensor self) -> Tensor", static_cast<Tensor (*)(const Tensor&)>(sigmoid), sigmoid_, 0b0, &sigmoid_op.kernels},
    {"sigmoid_backward(Tensor grad_output, Tensor output) -> Tensor", static_cast<Tensor (*)(const Tensor&, const Tensor&)>(sigmoid_backward), nullptr, 0b0, &sigmoid_backward_op.kernels},
    {"tanh(Tensor self) -> Tensor", static_cast<Tensor (*)(const Tensor&)>(tanh), tanh_, 0b0, &tanh_op.kernels},
    {"tanh_backward(Tensor grad_output, Tensor output) -> Tensor", static_cast<Tensor (*)(const Tensor&, const Tensor&)>(tanh_backward), nullptr, 0b0, &tanh_backward_op.kernels},
};
static const OpFamily kFamily(kRows, 7);

}  // namespace opsmith
