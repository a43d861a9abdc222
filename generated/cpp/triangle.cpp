// Generated from the op schema. Edit that and run scripts/generate.
#include "ops/entry.h"
#include "op/tril.h"
#include "op/triu.h"

namespace opsmith {

// tril
static void tril_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto diagonal = backward.value<int64_t>(1);
    backward.give(0, tril(grad, diagonal));
  }
}
static constexpr autograd::Formula tril_formulas[] = {{0, 0b10, 0b0}};
static constexpr autograd::Gradient tril_node{"TrilBackward0", tril_apply, {tril_formulas, 1}, 0x1};
static constexpr Op tril_op{&tril_node, Op::kContiguous};
static KernelSlots<void(const Tensor& out, const Tensor& self, int64_t diagonal)> tril_kernels{tril_cpu};
Tensor tril(const Tensor& self, int64_t diagonal) {
  Call call(tril_op, {self, diagonal});
  Tensor out = call.allocate(tril_shape(self, diagonal));
  if (auto* kernel = call.kernel(tril_kernels)) kernel(out, call.input(self), diagonal);
  return call.finish(std::move(out));
}
Tensor tril_(const Tensor& self, int64_t diagonal) {
  return write_back(self, opsmith::tril(stable(self, {self, diagonal}), diagonal));
}
Tensor tril_out(const Tensor& out, const Tensor& self, int64_t diagonal) {
  check_out({out, self, diagonal});
  return write_out(out, opsmith::tril(self, diagonal));
}

// triu
static void triu_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto diagonal = backward.value<int64_t>(1);
    backward.give(0, triu(grad, diagonal));
  }
}
static constexpr autograd::Formula triu_formulas[] = {{0, 0b10, 0b0}};
static constexpr autograd::Gradient triu_node{"TriuBackward0", triu_apply, {triu_formulas, 1}, 0x1};
static constexpr Op triu_op{&triu_node, Op::kContiguous};
static KernelSlots<void(const Tensor& out, const Tensor& self, int64_t diagonal)> triu_kernels{triu_cpu};
Tensor triu(const Tensor& self, int64_t diagonal) {
  Call call(triu_op, {self, diagonal});
  Tensor out = call.allocate(triu_shape(self, diagonal));
  if (auto* kernel = call.kernel(triu_kernels)) kernel(out, call.input(self), diagonal);
  return call.finish(std::move(out));
}
Tensor triu_(const Tensor& self, int64_t diagonal) {
  return write_back(self, opsmith::triu(stable(self, {self, diagonal}), diagonal));
}
Tensor triu_out(const Tensor& out, const Tensor& self, int64_t diagonal) {
  check_out({out, self, diagonal});
  return write_out(out, opsmith::triu(self, diagonal));
}

static const OpRow kRows[] = {
    {"tril(Tensor self, SymInt diagonal=0) -> Tensor", static_cast<Tensor (*)(const Tensor&, int64_t)>(tril), tril_, 0b0, &tril_kernels},
    {"triu(Tensor self, SymInt diagonal=0) -> Tensor", static_cast<Tensor (*)(const Tensor&, int64_t)>(triu), triu_, 0b0, &triu_kernels},
};
static const OpFamily kFamily(kRows, 2);

}  // namespace opsmith
