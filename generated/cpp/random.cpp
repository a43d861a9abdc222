// Generated from the op schema. Edit that and run scripts/generate.
#include "ops/entry.h"
#include "op/_uniform.h"
#include "op/uniform_.h"
#include "op/zeros_like.h"

namespace opsmith {

// _uniform
static void _uniform_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const auto self = backward.tensor(0);
    backward.give(0, zeros_like(self));
  }
}
static constexpr autograd::Formula _uniform_formulas[] = {{0, 0b0, 0b1, true}};
static constexpr autograd::Gradient _uniform_node{"UniformBackward0", _uniform_apply, {_uniform_formulas, 1}, 0x1};
static constexpr Op _uniform_op{&_uniform_node, Op::kContiguous | Op::kOverwrites};
static KernelSlots<void(const Tensor& out, double from, double to, Generator* generator)> _uniform_kernels{_uniform_cpu};
Tensor _uniform(const Tensor& self, double from, double to, Generator* generator) {
  _uniform_check(self, from, to, generator);
  Call call(_uniform_op, {self, from, to, generator});
  Tensor out = call.updatable(self);
  if (auto* kernel = call.kernel(_uniform_kernels)) kernel(out, from, to, generator);
  return call.finish(std::move(out));
}
Tensor _uniform_(const Tensor& self, double from, double to, Generator* generator) {
  _uniform_check(self, from, to, generator);
  Call call(_uniform_op, {self, from, to, generator}, &self);
  Tensor out = call.updatable(self);
  if (auto* kernel = call.kernel(_uniform_kernels)) kernel(out, from, to, generator);
  return call.finish(std::move(out));
}

// uniform_
Tensor uniform_(const Tensor& self, double from, double to, Generator* generator) {
  return uniform__composite(self, from, to, generator);
}

static const OpRow kRows[] = {
    {"_uniform(Tensor self, float from=0, float to=1, *, Generator? generator=None) -> Tensor", static_cast<Tensor (*)(const Tensor&, double, double, Generator*)>(_uniform), _uniform_, 0b0, &_uniform_kernels},
    {"uniform_(Tensor(a!) self, float from=0, float to=1, *, Generator? generator=None) -> Tensor(a!)", static_cast<Tensor (*)(const Tensor&, double, double, Generator*)>(uniform_), nullptr, 0b0, nullptr},
};
static const OpFamily kFamily(kRows, 2);

}  // namespace opsmith
