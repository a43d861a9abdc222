// Generated from the op schema. Edit that and run scripts/generate.
#include "ops/entry.h"
#include "ops/rearrange.h"
#include "op/flip.h"
#include "op/repeat.h"

namespace opsmith {

// flip
static void flip_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto dims = backward.value<IntList>(1);
    backward.give(0, flip(grad, dims));
  }
}
static constexpr autograd::Formula flip_formulas[] = {{0, 0b10, 0b0}};
static constexpr autograd::Gradient flip_node{"FlipBackward0", flip_apply, {flip_formulas, 1}, 0x1};
static constexpr Op flip_op{&flip_node};
Tensor flip(const Tensor& self, IntList dims) {
  Call call(flip_op, {self, dims});
  return call.finish(flip_composite(self, dims));
}

// repeat
static void repeat_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto self = backward.tensor(0);
    const auto repeats = backward.value<IntList>(1);
    backward.give(0, repeat_gradient(grad, self.sizes(), repeats));
  }
}
static constexpr autograd::Formula repeat_formulas[] = {{0, 0b10, 0b1}};
static constexpr autograd::Gradient repeat_node{"RepeatBackward0", repeat_apply, {repeat_formulas, 1}, 0x1};
static constexpr Op repeat_op{&repeat_node};
Tensor repeat(const Tensor& self, IntList repeats) {
  Call call(repeat_op, {self, repeats});
  return call.finish(repeat_composite(self, repeats));
}

static const OpRow kRows[] = {
    {"flip(Tensor self, int[] dims) -> Tensor", static_cast<Tensor (*)(const Tensor&, IntList)>(flip), nullptr, 0b0, nullptr},
    {"repeat(Tensor self, SymInt[] repeats) -> Tensor", static_cast<Tensor (*)(const Tensor&, IntList)>(repeat), nullptr, 0b0, nullptr},
};
static const OpFamily kFamily(kRows, 2);

}  // namespace opsmith
