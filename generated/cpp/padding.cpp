// Generated from the op schema. Edit that and run scripts/generate.
#include "ops/entry.h"
#include "ops/padding.h"
#include "op/constant_pad_nd.h"

namespace opsmith {

// constant_pad_nd
static void constant_pad_nd_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto pad = backward.value<IntList>(1);
    backward.give(0, constant_pad_nd(grad, negated(pad), 0));
  }
}
static constexpr autograd::Formula constant_pad_nd_formulas[] = {{0, 0b10, 0b0}};
static constexpr autograd::Gradient constant_pad_nd_node{"ConstantPadNdBackward0", constant_pad_nd_apply, {constant_pad_nd_formulas, 1}, 0x1};
static constexpr Op constant_pad_nd_op{&constant_pad_nd_node};
Tensor constant_pad_nd(const Tensor& self, IntList pad, const Scalar& value) {
  Call call(constant_pad_nd_op, {self, pad, value});
  return call.finish(constant_pad_nd_composite(self, pad, value));
}

static const OpRow kRows[] = {
    {"constant_pad_nd(Tensor self, SymInt[] pad, Scalar value=0) -> Tensor", static_cast<Tensor (*)(const Tensor&, IntList, const Scalar&)>(constant_pad_nd), nullptr, 0b0, nullptr},
};
static const OpFamily kFamily(kRows, 1);

}  // namespace opsmith
