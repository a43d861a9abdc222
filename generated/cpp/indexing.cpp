// Generated from the op schema. Edit that and run scripts/generate.
#include "ops/entry.h"
#include "ops/indexing.h"
#include "op/_index.h"
#include "op/_index_put.h"
#include "op/index.h"
#include "op/index_put.h"
#include "op/index_put_.h"
#include "op/nonzero.h"
#include "op/zeros.h"
#include "op/zeros_like.h"

namespace opsmith {

// index.Tensor
Tensor index(const Tensor& self, TensorList indices) {
  return index_composite(self, indices);
}

// _index
static void _index_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const auto self = backward.tensor(0);
    const auto indices = backward.tensors(1);
    const Tensor& grad = backward.grad(0);
    backward.give(0, _index_put(zeros_like(self), indices, grad, true));
  }
}
static constexpr autograd::Formula _index_formulas[] = {{0, 0b10, 0b1}};
static constexpr autograd::Gradient _index_node{"IndexBackward0", _index_apply, {_index_formulas, 1}, 0x1};
static constexpr Op _index_op{&_index_node};
static KernelSlots<void(const Tensor& out, const Tensor& self, TensorList indices)> _index_kernels{_index_cpu};
Tensor _index(const Tensor& self, TensorList indices) {
  Call call(_index_op, {self, indices});
  Tensor out = call.allocate(_index_shape(self, indices));
  if (auto* kernel = call.kernel(_index_kernels)) kernel(out, self, indices);
  return call.finish(std::move(out));
}

// index_put
Tensor index_put(const Tensor& self, TensorList indices, const Tensor& values, bool accumulate) {
  return index_put_composite(self, indices, values, accumulate);
}

// index_put_
Tensor index_put_(const Tensor& self, TensorList indices, const Tensor& values, bool accumulate) {
  return index_put__composite(self, indices, values, accumulate);
}

// _index_put
static void _index_put_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const auto accumulate = backward.value<bool>(3);
    const Tensor& grad = backward.grad(0);
    const auto indices = backward.tensors(1);
    backward.give(0, accumulate ? grad : _index_put(grad, indices, zeros({}, grad.options()), false));
  }
  if (backward.needs(1)) {
    const Tensor& grad = backward.grad(0);
    const auto indices = backward.tensors(1);
    backward.give(1, _index(grad, indices));
  }
}
static constexpr autograd::Formula _index_put_formulas[] = {{0, 0b1010, 0b0}, {2, 0b10, 0b0}};
static constexpr autograd::Gradient _index_put_node{"IndexPutBackward0", _index_put_apply, {_index_put_formulas, 2}, 0x1};
static constexpr Op _index_put_op{&_index_put_node};
static KernelSlots<void(const Tensor& out, TensorList indices, const Tensor& values, bool accumulate)> _index_put_kernels{_index_put_cpu};
Tensor _index_put(const Tensor& self, TensorList indices, const Tensor& values, bool accumulate) {
  _index_put_check(self, indices, values, accumulate);
  Call call(_index_put_op, {self, indices, values, accumulate});
  Tensor out = call.updatable(self);
  if (auto* kernel = call.kernel(_index_put_kernels)) kernel(out, indices, values, accumulate);
  return call.finish(std::move(out));
}
Tensor _index_put_(const Tensor& self, TensorList indices, const Tensor& values, bool accumulate) {
  _index_put_check(self, indices, values, accumulate);
  Call call(_index_put_op, {self, indices, values, accumulate}, &self);
  Tensor out = call.updatable(self);
  if (auto* kernel = call.kernel(_index_put_kernels)) kernel(out, call.input(indices), call.input(values), accumulate);
  return call.finish(std::move(out));
}

// nonzero
static constexpr Op nonzero_op{nullptr, Op::kContiguous};
static KernelSlots<Tensor(const Tensor& self)> nonzero_kernels{nonzero_cpu};
Tensor nonzero(const Tensor& self) {
  Call call(nonzero_op, {self});
  return call.finish(call.sizing_kernel(nonzero_kernels)(call.input(self)));
}
Tensor nonzero_out(const Tensor& out, const Tensor& self) {
  check_out({out, self});
  return write_out(out, opsmith::nonzero(self));
}

static const OpRow kRows[] = {
    {"index.Tensor(Tensor self, Tensor?[] indices) -> Tensor", static_cast<Tensor (*)(const Tensor&, TensorList)>(index), nullptr, 0b0, nullptr},
    {"_index(Tensor self, Tensor?[] indices) -> Tensor", static_cast<Tensor (*)(const Tensor&, TensorList)>(_index), nullptr, 0b0, &_index_kernels},
    {"index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor", static_cast<Tensor (*)(const Tensor&, TensorList, const Tensor&, bool)>(index_put), nullptr, 0b0, nullptr},
    {"index_put_(Tensor(a!) self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor(a!)", static_cast<Tensor (*)(const Tensor&, TensorList, const Tensor&, bool)>(index_put_), nullptr, 0b0, nullptr},
    {"_index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate) -> Tensor", static_cast<Tensor (*)(const Tensor&, TensorList, const Tensor&, bool)>(_index_put), _index_put_, 0b0, &_index_put_kernels},
    {"nonzero(Tensor self) -> Tensor", static_cast<Tensor (*)(const Tensor&)>(nonzero), nullptr, 0b0, &nonzero_kernels},
};
static const OpFamily kFamily(kRows, 6);

}  // namespace opsmith
