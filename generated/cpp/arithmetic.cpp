// Generated from the op schema. Edit that and run scripts/generate.
#include "ops/entry.h"
#include "ops/arithmetic.h"
#include "op/_pow.h"
#include "op/abs.h"
#include "op/add.h"
#include "op/clamp_max.h"
#include "op/clamp_min.h"
#include "op/div.h"
#include "op/maximum.h"
#include "op/minimum.h"
#include "op/mul.h"
#include "op/neg.h"
#include "op/pow.h"
#include "op/reciprocal.h"
#include "op/sign.h"
#include "op/square.h"
#include "op/sub.h"
#include "op/where.h"
#include "op/zeros_like.h"

namespace opsmith {

// add.Tensor
static void add_tensor_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    backward.give(0, grad);
  }
  if (backward.needs(1)) {
    const Tensor& grad = backward.grad(0);
    const auto alpha = backward.value<Scalar>(2);
    backward.give(1, scaled(grad, alpha));
  }
}
static constexpr autograd::Formula add_tensor_formulas[] = {{0, 0b0, 0b0}, {1, 0b100, 0b0}};
static constexpr autograd::Gradient add_tensor_node{"AddBackward0", add_tensor_apply, {add_tensor_formulas, 2}, 0x1};
OPSMITH_PER_ISA(extern const LoopTable<PointwiseLoop> add_tensor_loops)
static PointwiseOp add_tensor_op{{&add_tensor_node}, Domain::All, false, 0b0, baseline::add_tensor_loops.with_floats_of(OPSMITH_PICK(add_tensor_loops))};
Tensor add(const Operand& self, const Operand& other, const Scalar& alpha) {
  return pointwise(add_tensor_op, {self, other, alpha});
}
Tensor add_(const Operand& self, const Operand& other, const Scalar& alpha) {
  return pointwise_in_place(add_tensor_op, {self, other, alpha});
}
Tensor add_out(const Tensor& out, const Operand& self, const Operand& other, const Scalar& alpha) {
  return pointwise_out(add_tensor_op, out, {self, other, alpha});
}

// sub.Tensor
static void sub_tensor_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    backward.give(0, grad);
  }
  if (backward.needs(1)) {
    const Tensor& grad = backward.grad(0);
    const auto alpha = backward.value<Scalar>(2);
    backward.give(1, scaled(grad, -alpha));
  }
}
static constexpr autograd::Formula sub_tensor_formulas[] = {{0, 0b0, 0b0}, {1, 0b100, 0b0}};
static constexpr autograd::Gradient sub_tensor_node{"SubBackward0", sub_tensor_apply, {sub_tensor_formulas, 2}, 0x1};
OPSMITH_PER_ISA(extern const LoopTable<PointwiseLoop> sub_tensor_loops)
static PointwiseOp sub_tensor_op{{&sub_tensor_node}, Domain::Numeric, false, 0b0, baseline::sub_tensor_loops.with_floats_of(OPSMITH_PICK(sub_tensor_loops))};
Tensor sub(const Operand& self, const Operand& other, const Scalar& alpha) {
  sub_check(self, other, alpha);
  return pointwise(sub_tensor_op, {self, other, alpha});
}
Tensor sub_(const Operand& self, const Operand& other, const Scalar& alpha) {
  sub_check(self, other, alpha);
  return pointwise_in_place(sub_tensor_op, {self, other, alpha});
}
Tensor sub_out(const Tensor& out, const Operand& self, const Operand& other, const Scalar& alpha) {
  sub_check(self, other, alpha);
  return pointwise_out(sub_tensor_op, out, {self, other, alpha});
}

// mul.Tensor
static void mul_tensor_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto other = backward.tensor(1);
    backward.give(0, grad * other);
  }
  if (backward.needs(1)) {
    const Tensor& grad = backward.grad(0);
    const auto self = backward.tensor(0);
    backward.give(1, grad * self);
  }
}
static constexpr autograd::Formula mul_tensor_formulas[] = {{0, 0b10, 0b0}, {1, 0b1, 0b0}};
static constexpr autograd::Gradient mul_tensor_node{"MulBackward0", mul_tensor_apply, {mul_tensor_formulas, 2}, 0x1};
OPSMITH_PER_ISA(extern const LoopTable<PointwiseLoop> mul_tensor_loops)
static PointwiseOp mul_tensor_op{{&mul_tensor_node}, Domain::All, false, 0b0, baseline::mul_tensor_loops.with_floats_of(OPSMITH_PICK(mul_tensor_loops))};
Tensor mul(const Operand& self, const Operand& other) {
  return pointwise(mul_tensor_op, {self, other});
}
Tensor mul_(const Operand& self, const Operand& other) {
  return pointwise_in_place(mul_tensor_op, {self, other});
}
Tensor mul_out(const Tensor& out, const Operand& self, const Operand& other) {
  return pointwise_out(mul_tensor_op, out, {self, other});
}

// div.Tensor
static void div_tensor_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto other = backward.tensor(1);
    backward.give(0, grad / other);
  }
  if (backward.needs(1)) {
    const Tensor& grad = backward.grad(0);
    const auto self = backward.tensor(0);
    const auto other = backward.tensor(1);
    backward.give(1, -grad * (self / other / other));
  }
}
static constexpr autograd::Formula div_tensor_formulas[] = {{0, 0b10, 0b0}, {1, 0b11, 0b0}};
static constexpr autograd::Gradient div_tensor_node{"DivBackward0", div_tensor_apply, {div_tensor_formulas, 2}, 0x1};
OPSMITH_PER_ISA(extern const LoopTable<PointwiseLoop> div_tensor_loops)
static PointwiseOp div_tensor_op{{&div_tensor_node}, Domain::ToFloating, false, 0b0, baseline::div_tensor_loops.with_floats_of(OPSMITH_PICK(div_tensor_loops))};
Tensor div(const Operand& self, const Operand& other) {
  return pointwise(div_tensor_op, {self, other});
}
Tensor div_(const Operand& self, const Operand& other) {
  return pointwise_in_place(div_tensor_op, {self, other});
}
Tensor div_out(const Tensor& out, const Operand& self, const Operand& other) {
  return pointwise_out(div_tensor_op, out, {self, other});
}

// neg
static void neg_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    backward.give(0, -grad);
  }
}
static constexpr autograd::Formula neg_formulas[] = {{0, 0b0, 0b0}};
static constexpr autograd::Gradient neg_node{"NegBackward0", neg_apply, {neg_formulas, 1}, 0x1};
OPSMITH_PER_ISA(extern const LoopTable<PointwiseLoop> neg_loops)
static PointwiseOp neg_op{{&neg_node}, Domain::Numeric, false, 0b0, baseline::neg_loops.with_floats_of(OPSMITH_PICK(neg_loops))};
Tensor neg(const Tensor& self) {
  return pointwise(neg_op, {self});
}
Tensor neg_(const Tensor& self) {
  return pointwise_in_place(neg_op, {self});
}
Tensor neg_out(const Tensor& out, const Tensor& self) {
  return pointwise_out(neg_op, out, {self});
}

// abs
static void abs_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto self = backward.tensor(0);
    backward.give(0, grad * sign(self));
  }
}
static constexpr autograd::Formula abs_formulas[] = {{0, 0b1, 0b0}};
static constexpr autograd::Gradient abs_node{"AbsBackward0", abs_apply, {abs_formulas, 1}, 0x1};
OPSMITH_PER_ISA(extern const LoopTable<PointwiseLoop> abs_loops)
static PointwiseOp abs_op{{&abs_node}, Domain::Numeric, false, 0b0, baseline::abs_loops.with_floats_of(OPSMITH_PICK(abs_loops))};
Tensor abs(const Tensor& self) {
  return pointwise(abs_op, {self});
}
Tensor abs_(const Tensor& self) {
  return pointwise_in_place(abs_op, {self});
}
Tensor abs_out(const Tensor& out, const Tensor& self) {
  return pointwise_out(abs_op, out, {self});
}

// sign
static void sign_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const auto self = backward.tensor(0);
    backward.give(0, zeros_like(self));
  }
}
static constexpr autograd::Formula sign_formulas[] = {{0, 0b0, 0b1, true}};
static constexpr autograd::Gradient sign_node{"SignBackward0", sign_apply, {sign_formulas, 1}, 0x1};
OPSMITH_PER_ISA(extern const LoopTable<PointwiseLoop> sign_loops)
static PointwiseOp sign_op{{&sign_node}, Domain::All, false, 0b0, baseline::sign_loops.with_floats_of(OPSMITH_PICK(sign_loops))};
Tensor sign(const Tensor& self) {
  return pointwise(sign_op, {self});
}
Tensor sign_(const Tensor& self) {
  return pointwise_in_place(sign_op, {self});
}
Tensor sign_out(const Tensor& out, const Tensor& self) {
  return pointwise_out(sign_op, out, {self});
}

// reciprocal
static void reciprocal_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto result = backward.tensor(1);
    backward.give(0, -grad * (result * result));
  }
}
static constexpr autograd::Formula reciprocal_formulas[] = {{0, 0b10, 0b0}};
static constexpr autograd::Gradient reciprocal_node{"ReciprocalBackward0", reciprocal_apply, {reciprocal_formulas, 1}, 0x1};
OPSMITH_PER_ISA(extern const LoopTable<PointwiseLoop> reciprocal_loops)
static PointwiseOp reciprocal_op{{&reciprocal_node}, Domain::ToFloating, false, 0b0, baseline::reciprocal_loops.with_floats_of(OPSMITH_PICK(reciprocal_loops))};
Tensor reciprocal(const Tensor& self) {
  return pointwise(reciprocal_op, {self});
}
Tensor reciprocal_(const Tensor& self) {
  return pointwise_in_place(reciprocal_op, {self});
}
Tensor reciprocal_out(const Tensor& out, const Tensor& self) {
  return pointwise_out(reciprocal_op, out, {self});
}

// pow.Tensor_Tensor
static void pow_tensor_tensor_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto self = backward.tensor(0);
    const auto exponent = backward.tensor(1);
    backward.give(0, pow_base_gradient(grad, self, exponent));
  }
  if (backward.needs(1)) {
    const Tensor& grad = backward.grad(0);
    const auto self = backward.tensor(0);
    const auto exponent = backward.tensor(1);
    const auto result = backward.tensor(2);
    backward.give(1, pow_exponent_gradient(grad, self, exponent, result));
  }
}
static constexpr autograd::Formula pow_tensor_tensor_formulas[] = {{0, 0b11, 0b0}, {1, 0b111, 0b0}};
static constexpr autograd::Gradient pow_tensor_tensor_node{"PowBackward0", pow_tensor_tensor_apply, {pow_tensor_tensor_formulas, 2}, 0x1};
static constexpr Op pow_tensor_tensor_op{&pow_tensor_tensor_node};
Tensor pow(const Operand& self, const Operand& exponent) {
  Call call(pow_tensor_tensor_op, {self, exponent});
  return call.finish(pow_composite(self, exponent));
}
Tensor pow_(const Operand& self, const Operand& exponent) {
  return write_back(self, opsmith::pow(stable(self, {self, exponent}), exponent));
}
Tensor pow_out(const Tensor& out, const Operand& self, const Operand& exponent) {
  check_out({out, self, exponent});
  return write_out(out, opsmith::pow(self, exponent));
}

// _pow
OPSMITH_PER_ISA(extern const LoopTable<PointwiseLoop> _pow_loops)
static PointwiseOp _pow_op{{nullptr}, Domain::Numeric, false, 0b0, baseline::_pow_loops.with_floats_of(OPSMITH_PICK(_pow_loops))};
Tensor _pow(const Tensor& self, const Tensor& exponent) {
  return pointwise(_pow_op, {self, exponent});
}

// square
Tensor square(const Tensor& self) {
  return square_composite(self);
}
Tensor square_(const Tensor& self) {
  return write_back(self, opsmith::square(stable(self, {self})));
}
Tensor square_out(const Tensor& out, const Tensor& self) {
  check_out({out, self});
  return write_out(out, opsmith::square(self));
}

// maximum
static void maximum_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto self = backward.tensor(0);
    const auto other = backward.tensor(1);
    backward.give(0, winner_gradient(grad, self < other, self == other));
  }
  if (backward.needs(1)) {
    const Tensor& grad = backward.grad(0);
    const auto other = backward.tensor(1);
    const auto self = backward.tensor(0);
    backward.give(1, winner_gradient(grad, other < self, self == other));
  }
}
static constexpr autograd::Formula maximum_formulas[] = {{0, 0b11, 0b0}, {1, 0b11, 0b0}};
static constexpr autograd::Gradient maximum_node{"MaximumBackward0", maximum_apply, {maximum_formulas, 2}, 0x1};
OPSMITH_PER_ISA(extern const LoopTable<PointwiseLoop> maximum_loops)
static PointwiseOp maximum_op{{&maximum_node}, Domain::All, false, 0b0, baseline::maximum_loops.with_floats_of(OPSMITH_PICK(maximum_loops))};
Tensor maximum(const Tensor& self, const Tensor& other) {
  return pointwise(maximum_op, {self, other});
}
Tensor maximum_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  return pointwise_out(maximum_op, out, {self, other});
}

// minimum
static void minimum_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto self = backward.tensor(0);
    const auto other = backward.tensor(1);
    backward.give(0, winner_gradient(grad, self > other, self == other));
  }
  if (backward.needs(1)) {
    const Tensor& grad = backward.grad(0);
    const auto other = backward.tensor(1);
    const auto self = backward.tensor(0);
    backward.give(1, winner_gradient(grad, other > self, self == other));
  }
}
static constexpr autograd::Formula minimum_formulas[] = {{0, 0b11, 0b0}, {1, 0b11, 0b0}};
static constexpr autograd::Gradient minimum_node{"MinimumBackward0", minimum_apply, {minimum_formulas, 2}, 0x1};
OPSMITH_PER_ISA(extern const LoopTable<PointwiseLoop> minimum_loops)
static PointwiseOp minimum_op{{&minimum_node}, Domain::All, false, 0b0, baseline::minimum_loops.with_floats_of(OPSMITH_PICK(minimum_loops))};
Tensor minimum(const Tensor& self, const Tensor& other) {
  return pointwise(minimum_op, {self, other});
}
Tensor minimum_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  return pointwise_out(minimum_op, out, {self, other});
}

// clamp_min.Tensor
static void clamp_min_tensor_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const auto self = backward.tensor(0);
    const auto min = backward.tensor(1);
    const Tensor& grad = backward.grad(0);
    backward.give(0, where(self >= min, grad, 0));
  }
  if (backward.needs(1)) {
    const auto self = backward.tensor(0);
    const auto min = backward.tensor(1);
    const Tensor& grad = backward.grad(0);
    backward.give(1, where(self < min, grad, 0));
  }
}
static constexpr autograd::Formula clamp_min_tensor_formulas[] = {{0, 0b11, 0b0}, {1, 0b11, 0b0}};
static constexpr autograd::Gradient clamp_min_tensor_node{"ClampMinBackward0", clamp_min_tensor_apply, {clamp_min_tensor_formulas, 2}, 0x1};
OPSMITH_PER_ISA(extern const LoopTable<PointwiseLoop> clamp_min_tensor_loops)
static PointwiseOp clamp_min_tensor_op{{&clamp_min_tensor_node}, Domain::All, false, 0b0, baseline::clamp_min_tensor_loops.with_floats_of(OPSMITH_PICK(clamp_min_tensor_loops))};
Tensor clamp_min(const Tensor& self, const Operand& min) {
  return pointwise(clamp_min_tensor_op, {self, min});
}
Tensor clamp_min_(const Tensor& self, const Operand& min) {
  return pointwise_in_place(clamp_min_tensor_op, {self, min});
}
Tensor clamp_min_out(const Tensor& out, const Tensor& self, const Operand& min) {
  return pointwise_out(clamp_min_tensor_op, out, {self, min});
}

// clamp_max.Tensor
static void clamp_max_tensor_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const auto self = backward.tensor(0);
    const auto max = backward.tensor(1);
    const Tensor& grad = backward.grad(0);
    backward.give(0, where(self <= max, grad, 0));
  }
  if (backward.needs(1)) {
    const auto self = backward.tensor(0);
    const auto max = backward.tensor(1);
    const Tensor& grad = backward.grad(0);
    backward.give(1, where(self > max, grad, 0));
  }
}
static constexpr autograd::Formula clamp_max_tensor_formulas[] = {{0, 0b11, 0b0}, {1, 0b11, 0b0}};
static constexpr autograd::Gradient clamp_max_tensor_node{"ClampMaxBackward0", clamp_max_tensor_apply, {clamp_max_tensor_formulas, 2}, 0x1};
OPSMITH_PER_ISA(extern const LoopTable<PointwiseLoop> clamp_max_tensor_loops)
static PointwiseOp clamp_max_tensor_op{{&clamp_max_tensor_node}, Domain::All, false, 0b0, baseline::clamp_max_tensor_loops.with_floats_of(OPSMITH_PICK(clamp_max_tensor_loops))};
Tensor clamp_max(const Tensor& self, const Operand& max) {
  return pointwise(clamp_max_tensor_op, {self, max});
}
Tensor clamp_max_(const Tensor& self, const Operand& max) {
  return pointwise_in_place(clamp_max_tensor_op, {self, max});
}
Tensor clamp_max_out(const Tensor& out, const Tensor& self, const Operand& max) {
  return pointwise_out(clamp_max_tensor_op, out, {self, max});
}

static const OpRow kRows[] = {
    {"add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor", static_cast<Tensor (*)(const Operand&, const Operand&, const Scalar&)>(add), add_, 0b11, &add_tensor_op.kernels},
    {"sub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor", static_cast<Tensor (*)(const Operand&, const Operand&, const Scalar&)>(sub), sub_, 0b11, &sub_tensor_op.kernels},
    {"mul.Tensor(Tensor self, Tensor other) -> Tensor", static_cast<Tensor (*)(const Operand&, const Operand&)>(mul), mul_, 0b11, &mul_tensor_op.kernels},
    {"div.Tensor(Tensor self, Tensor other) -> Tensor", static_cast<Tensor (*)(const Operand&, const Operand&)>(div), div_, 0b11, &div_tensor_op.kernels},
    {"neg(Tensor self) -> Tensor", static_cast<Tensor (*)(const Tensor&)>(neg), neg_, 0b0, &neg_op.kernels},
    {"abs(Tensor self) -> Tensor", static_cast<Tensor (*)(const Tensor&)>(abs), abs_, 0b0, &abs_op.kernels},
    {"sign(Tensor self) -> Tensor", static_cast<Tensor (*)(const Tensor&)>(sign), sign_, 0b0, &sign_op.kernels},
    {"reciprocal(Tensor self) -> Tensor", static_cast<Tensor (*)(const Tensor&)>(reciprocal), reciprocal_, 0b0, &reciprocal_op.kernels},
    {"pow.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor", static_cast<Tensor (*)(const Operand&, const Operand&)>(pow), pow_, 0b11, nullptr},
    {"_pow(Tensor self, Tensor exponent) -> Tensor", static_cast<Tensor (*)(const Tensor&, const Tensor&)>(_pow), nullptr, 0b0, &_pow_op.kernels},
    {"square(Tensor self) -> Tensor", static_cast<Tensor (*)(const Tensor&)>(square), square_, 0b0, nullptr},
    {"maximum(Tensor self, Tensor other) -> Tensor", static_cast<Tensor (*)(const Tensor&, const Tensor&)>(maximum), nullptr, 0b0, &maximum_op.kernels},
    {"minimum(Tensor self, Tensor other) -> Tensor", static_cast<Tensor (*)(const Tensor&, const Tensor&)>(minimum), nullptr, 0b0, &minimum_op.kernels},
    {"clamp_min.Tensor(Tensor self, Tensor min) -> Tensor", static_cast<Tensor (*)(const Tensor&, const Operand&)>(clamp_min), clamp_min_, 0b10, &clamp_min_tensor_op.kernels},
    {"clamp_max.Tensor(Tensor self, Tensor max) -> Tensor", static_cast<Tensor (*)(const Tensor&, const Operand&)>(clamp_max), clamp_max_, 0b10, &clamp_max_tensor_op.kernels},
};
static const OpFamily kFamily(kRows, 15);

}  // namespace opsmith
