// Generated from the op schema. Edit that and run scripts/generate.
#include "ops/entry.h"
#include "ops/view.h"
#include "op/_strided_sum.h"
#include "op/_strided_view.h"
#include "op/alias.h"
#include "op/as_strided.h"
#include "op/contiguous.h"
#include "op/detach.h"
#include "op/diagonal.h"
#include "op/diagonal_backward.h"
#include "op/expand.h"
#include "op/flatten.h"
#include "op/narrow.h"
#include "op/permute.h"
#include "op/reshape.h"
#include "op/select.h"
#include "op/select_backward.h"
#include "op/slice.h"
#include "op/slice_backward.h"
#include "op/squeeze.h"
#include "op/sum_to_size.h"
#include "op/t.h"
#include "op/transpose.h"
#include "op/unfold.h"
#include "op/unfold_backward.h"
#include "op/unsqueeze.h"
#include "op/view.h"

namespace opsmith {
namespace {
extern const OpRow kRows[26];
}

// alias
static void alias_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    backward.give(0, grad);
  }
}
static constexpr autograd::Formula alias_formulas[] = {{0, 0b0, 0b0}};
static constexpr autograd::Gradient alias_node{"AliasBackward0", alias_apply, {alias_formulas, 1}, 0x1};
static constexpr Op alias_op{&alias_node};
Tensor alias(const Tensor& self) {
  if (current_observer()) return observe<Tensor>(kRows[0], false, {self});
  Call call(alias_op, {self});
  return call.finish(autograd::make_view(self, alias_view(self)));
}

// detach
static constexpr Op detach_op{nullptr};
Tensor detach(const Tensor& self) {
  if (current_observer()) return observe<Tensor>(kRows[1], false, {self});
  Call call(detach_op, {self});
  return call.finish(detach_composite(self));
}

// view
static void view_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto self = backward.tensor(0);
    backward.give(0, reshape(grad, self.sizes()));
  }
}
static constexpr autograd::Formula view_formulas[] = {{0, 0b0, 0b1}};
static constexpr autograd::Gradient view_node{"ViewBackward0", view_apply, {view_formulas, 1}, 0x1};
static constexpr Op view_op{&view_node};
Tensor view(const Tensor& self, IntList size) {
  if (current_observer()) return observe<Tensor>(kRows[2], false, {self, size});
  Call call(view_op, {self, size});
  return call.finish(autograd::make_view(self, view_view(self, size)));
}

// view.dtype
static constexpr Op view_dtype_op{nullptr};
Tensor view(const Tensor& self, DType dtype) {
  if (current_observer()) return observe<Tensor>(kRows[3], false, {self, dtype});
  Call call(view_dtype_op, {self, dtype});
  return call.finish(view_composite(self, dtype));
}

// reshape
Tensor reshape(const Tensor& self, IntList shape) {
  if (current_observer()) return observe<Tensor>(kRows[4], false, {self, shape});
  return reshape_composite(self, shape);
}

// flatten.using_ints
Tensor flatten(const Tensor& self, int64_t start_dim, int64_t end_dim) {
  if (current_observer()) return observe<Tensor>(kRows[5], false, {self, start_dim, end_dim});
  return flatten_composite(self, start_dim, end_dim);
}

// expand
static void expand_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto self = backward.tensor(0);
    backward.give(0, sum_to_size(grad, self.sizes()));
  }
}
static constexpr autograd::Formula expand_formulas[] = {{0, 0b0, 0b1}};
static constexpr autograd::Gradient expand_node{"ExpandBackward0", expand_apply, {expand_formulas, 1}, 0x1};
static constexpr Op expand_op{&expand_node};
Tensor expand(const Tensor& self, IntList size, bool implicit) {
  if (current_observer()) return observe<Tensor>(kRows[6], false, {self, size, implicit});
  Call call(expand_op, {self, size, implicit});
  return call.finish(autograd::make_view(self, expand_view(self, size, implicit)));
}

// permute
static void permute_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto dims = backward.value<IntList>(1);
    backward.give(0, permute(grad, inverse_permutation(dims)));
  }
}
static constexpr autograd::Formula permute_formulas[] = {{0, 0b10, 0b0}};
static constexpr autograd::Gradient permute_node{"PermuteBackward0", permute_apply, {permute_formulas, 1}, 0x1};
static constexpr Op permute_op{&permute_node};
Tensor permute(const Tensor& self, IntList dims) {
  if (current_observer()) return observe<Tensor>(kRows[7], false, {self, dims});
  Call call(permute_op, {self, dims});
  return call.finish(autograd::make_view(self, permute_view(self, dims)));
}

// transpose.int
static void transpose_int_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto dim0 = backward.value<int64_t>(1);
    const auto dim1 = backward.value<int64_t>(2);
    backward.give(0, transpose(grad, dim0, dim1));
  }
}
static constexpr autograd::Formula transpose_int_formulas[] = {{0, 0b110, 0b0}};
static constexpr autograd::Gradient transpose_int_node{"TransposeBackward0", transpose_int_apply, {transpose_int_formulas, 1}, 0x1};
static constexpr Op transpose_int_op{&transpose_int_node};
Tensor transpose(const Tensor& self, int64_t dim0, int64_t dim1) {
  if (current_observer()) return observe<Tensor>(kRows[8], false, {self, dim0, dim1});
  Call call(transpose_int_op, {self, dim0, dim1});
  return call.finish(autograd::make_view(self, transpose_view(self, dim0, dim1)));
}
Tensor transpose_(const Tensor& self, int64_t dim0, int64_t dim1) {
  if (current_observer()) return observe<Tensor>(kRows[8], true, {self, dim0, dim1});
  autograd::become_view(self, opsmith::transpose(self, dim0, dim1));
  return self;
}

// t
static void t_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    backward.give(0, t(grad));
  }
}
static constexpr autograd::Formula t_formulas[] = {{0, 0b0, 0b0}};
static constexpr autograd::Gradient t_node{"TBackward0", t_apply, {t_formulas, 1}, 0x1};
static constexpr Op t_op{&t_node};
Tensor t(const Tensor& self) {
  if (current_observer()) return observe<Tensor>(kRows[9], false, {self});
  Call call(t_op, {self});
  return call.finish(autograd::make_view(self, t_view(self)));
}
Tensor t_(const Tensor& self) {
  if (current_observer()) return observe<Tensor>(kRows[9], true, {self});
  autograd::become_view(self, opsmith::t(self));
  return self;
}

// unsqueeze
static void unsqueeze_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto dim = backward.value<int64_t>(1);
    backward.give(0, squeeze(grad, dim));
  }
}
static constexpr autograd::Formula unsqueeze_formulas[] = {{0, 0b10, 0b0}};
static constexpr autograd::Gradient unsqueeze_node{"UnsqueezeBackward0", unsqueeze_apply, {unsqueeze_formulas, 1}, 0x1};
static constexpr Op unsqueeze_op{&unsqueeze_node};
Tensor unsqueeze(const Tensor& self, int64_t dim) {
  if (current_observer()) return observe<Tensor>(kRows[10], false, {self, dim});
  Call call(unsqueeze_op, {self, dim});
  return call.finish(autograd::make_view(self, unsqueeze_view(self, dim)));
}
Tensor unsqueeze_(const Tensor& self, int64_t dim) {
  if (current_observer()) return observe<Tensor>(kRows[10], true, {self, dim});
  autograd::become_view(self, opsmith::unsqueeze(self, dim));
  return self;
}

// squeeze
static void squeeze_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto self = backward.tensor(0);
    backward.give(0, reshape(grad, self.sizes()));
  }
}
static constexpr autograd::Formula squeeze_formulas[] = {{0, 0b0, 0b1}};
static constexpr autograd::Gradient squeeze_node{"SqueezeBackward0", squeeze_apply, {squeeze_formulas, 1}, 0x1};
static constexpr Op squeeze_op{&squeeze_node};
Tensor squeeze(const Tensor& self) {
  if (current_observer()) return observe<Tensor>(kRows[11], false, {self});
  Call call(squeeze_op, {self});
  return call.finish(autograd::make_view(self, squeeze_view(self)));
}
Tensor squeeze_(const Tensor& self) {
  if (current_observer()) return observe<Tensor>(kRows[11], true, {self});
  autograd::become_view(self, opsmith::squeeze(self));
  return self;
}

// squeeze.dim
Tensor squeeze(const Tensor& self, int64_t dim) {
  if (current_observer()) return observe<Tensor>(kRows[12], false, {self, dim});
  return squeeze_composite(self, dim);
}
Tensor squeeze_(const Tensor& self, int64_t dim) {
  if (current_observer()) return observe<Tensor>(kRows[12], true, {self, dim});
  autograd::become_view(self, opsmith::squeeze(self, dim));
  return self;
}

// squeeze.dims
static void squeeze_dims_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto self = backward.tensor(0);
    backward.give(0, reshape(grad, self.sizes()));
  }
}
static constexpr autograd::Formula squeeze_dims_formulas[] = {{0, 0b0, 0b1}};
static constexpr autograd::Gradient squeeze_dims_node{"SqueezeBackward0", squeeze_dims_apply, {squeeze_dims_formulas, 1}, 0x1};
static constexpr Op squeeze_dims_op{&squeeze_dims_node};
Tensor squeeze(const Tensor& self, IntList dim) {
  if (current_observer()) return observe<Tensor>(kRows[13], false, {self, dim});
  Call call(squeeze_dims_op, {self, dim});
  return call.finish(autograd::make_view(self, squeeze_view(self, dim)));
}
Tensor squeeze_(const Tensor& self, IntList dim) {
  if (current_observer()) return observe<Tensor>(kRows[13], true, {self, dim});
  autograd::become_view(self, opsmith::squeeze(self, dim));
  return self;
}

// select.int
static void select_int_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto self = backward.tensor(0);
    const auto dim = backward.value<int64_t>(1);
    const auto index = backward.value<int64_t>(2);
    backward.give(0, select_backward(grad, self.sizes(), dim, index));
  }
}
static constexpr autograd::Formula select_int_formulas[] = {{0, 0b110, 0b1}};
static constexpr autograd::Gradient select_int_node{"SelectBackward0", select_int_apply, {select_int_formulas, 1}, 0x1};
static constexpr Op select_int_op{&select_int_node};
Tensor select(const Tensor& self, int64_t dim, int64_t index) {
  if (current_observer()) return observe<Tensor>(kRows[14], false, {self, dim, index});
  Call call(select_int_op, {self, dim, index});
  return call.finish(autograd::make_view(self, select_view(self, dim, index)));
}

// select_backward
static void select_backward_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto dim = backward.value<int64_t>(2);
    const auto index = backward.value<int64_t>(3);
    backward.give(0, select(grad, dim, index));
  }
}
static constexpr autograd::Formula select_backward_formulas[] = {{0, 0b1100, 0b0}};
static constexpr autograd::Gradient select_backward_node{"SelectBackwardBackward0", select_backward_apply, {select_backward_formulas, 1}, 0x1};
static constexpr Op select_backward_op{&select_backward_node};
Tensor select_backward(const Tensor& grad_output, IntList input_sizes, int64_t dim, int64_t index) {
  if (current_observer()) return observe<Tensor>(kRows[15], false, {grad_output, input_sizes, dim, index});
  Call call(select_backward_op, {grad_output, input_sizes, dim, index});
  return call.finish(select_backward_composite(grad_output, input_sizes, dim, index));
}

// slice.Tensor
static void slice_tensor_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto self = backward.tensor(0);
    const auto dim = backward.value<int64_t>(1);
    const auto start = backward.value<std::optional<int64_t>>(2);
    const auto end = backward.value<std::optional<int64_t>>(3);
    const auto step = backward.value<int64_t>(4);
    backward.give(0, slice_backward(grad, self.sizes(), dim, start.value_or(0), end.value_or(INT64_MAX), step));
  }
}
static constexpr autograd::Formula slice_tensor_formulas[] = {{0, 0b11110, 0b1}};
static constexpr autograd::Gradient slice_tensor_node{"SliceBackward0", slice_tensor_apply, {slice_tensor_formulas, 1}, 0x1};
static constexpr Op slice_tensor_op{&slice_tensor_node};
Tensor slice(const Tensor& self, int64_t dim, std::optional<int64_t> start, std::optional<int64_t> end, int64_t step) {
  if (current_observer()) return observe<Tensor>(kRows[16], false, {self, dim, start, end, step});
  Call call(slice_tensor_op, {self, dim, start, end, step});
  return call.finish(autograd::make_view(self, slice_view(self, dim, start, end, step)));
}

// slice_backward
static void slice_backward_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto dim = backward.value<int64_t>(2);
    const auto start = backward.value<int64_t>(3);
    const auto end = backward.value<int64_t>(4);
    const auto step = backward.value<int64_t>(5);
    backward.give(0, slice(grad, dim, start, end, step));
  }
}
static constexpr autograd::Formula slice_backward_formulas[] = {{0, 0b111100, 0b0}};
static constexpr autograd::Gradient slice_backward_node{"SliceBackwardBackward0", slice_backward_apply, {slice_backward_formulas, 1}, 0x1};
static constexpr Op slice_backward_op{&slice_backward_node};
Tensor slice_backward(const Tensor& grad_output, IntList input_sizes, int64_t dim, int64_t start, int64_t end, int64_t step) {
  if (current_observer()) return observe<Tensor>(kRows[17], false, {grad_output, input_sizes, dim, start, end, step});
  Call call(slice_backward_op, {grad_output, input_sizes, dim, start, end, step});
  return call.finish(slice_backward_composite(grad_output, input_sizes, dim, start, end, step));
}

// narrow
Tensor narrow(const Tensor& self, int64_t dim, int64_t start, int64_t length) {
  if (current_observer()) return observe<Tensor>(kRows[18], false, {self, dim, start, length});
  return narrow_composite(self, dim, start, length);
}

// diagonal
static void diagonal_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto self = backward.tensor(0);
    const auto offset = backward.value<int64_t>(1);
    const auto dim1 = backward.value<int64_t>(2);
    const auto dim2 = backward.value<int64_t>(3);
    backward.give(0, diagonal_backward(grad, self.sizes(), offset, dim1, dim2));
  }
}
static constexpr autograd::Formula diagonal_formulas[] = {{0, 0b1110, 0b1}};
static constexpr autograd::Gradient diagonal_node{"DiagonalBackward0", diagonal_apply, {diagonal_formulas, 1}, 0x1};
static constexpr Op diagonal_op{&diagonal_node};
Tensor diagonal(const Tensor& self, int64_t offset, int64_t dim1, int64_t dim2) {
  if (current_observer()) return observe<Tensor>(kRows[19], false, {self, offset, dim1, dim2});
  Call call(diagonal_op, {self, offset, dim1, dim2});
  return call.finish(autograd::make_view(self, diagonal_view(self, offset, dim1, dim2)));
}

// diagonal_backward
static void diagonal_backward_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto offset = backward.value<int64_t>(2);
    const auto dim1 = backward.value<int64_t>(3);
    const auto dim2 = backward.value<int64_t>(4);
    backward.give(0, diagonal(grad, offset, dim1, dim2));
  }
}
static constexpr autograd::Formula diagonal_backward_formulas[] = {{0, 0b11100, 0b0}};
static constexpr autograd::Gradient diagonal_backward_node{"DiagonalBackwardBackward0", diagonal_backward_apply, {diagonal_backward_formulas, 1}, 0x1};
static constexpr Op diagonal_backward_op{&diagonal_backward_node};
Tensor diagonal_backward(const Tensor& grad_output, IntList input_sizes, int64_t offset, int64_t dim1, int64_t dim2) {
  if (current_observer()) return observe<Tensor>(kRows[20], false, {grad_output, input_sizes, offset, dim1, dim2});
  Call call(diagonal_backward_op, {grad_output, input_sizes, offset, dim1, dim2});
  return call.finish(diagonal_backward_composite(grad_output, input_sizes, offset, dim1, dim2));
}

// unfold
static void unfold_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto self = backward.tensor(0);
    const auto dimension = backward.value<int64_t>(1);
    const auto size = backward.value<int64_t>(2);
    const auto step = backward.value<int64_t>(3);
    backward.give(0, unfold_backward(grad, self.sizes(), dimension, size, step));
  }
}
static constexpr autograd::Formula unfold_formulas[] = {{0, 0b1110, 0b1}};
static constexpr autograd::Gradient unfold_node{"UnfoldBackward0", unfold_apply, {unfold_formulas, 1}, 0x1};
static constexpr Op unfold_op{&unfold_node};
Tensor unfold(const Tensor& self, int64_t dimension, int64_t size, int64_t step) {
  if (current_observer()) return observe<Tensor>(kRows[21], false, {self, dimension, size, step});
  Call call(unfold_op, {self, dimension, size, step});
  return call.finish(autograd::make_view(self, unfold_view(self, dimension, size, step)));
}

// unfold_backward
Tensor unfold_backward(const Tensor& grad_in, IntList input_sizes, int64_t dim, int64_t size, int64_t step) {
  if (current_observer()) return observe<Tensor>(kRows[22], false, {grad_in, input_sizes, dim, size, step});
  return unfold_backward_composite(grad_in, input_sizes, dim, size, step);
}

// as_strided
static void as_strided_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto self = backward.tensor(0);
    const auto result = backward.tensor(4);
    backward.give(0, strided_gradient(grad, self.geometry(), result.geometry()));
  }
}
static constexpr autograd::Formula as_strided_formulas[] = {{0, 0b0, 0b10001}};
static constexpr autograd::Gradient as_strided_node{"AsStridedBackward0", as_strided_apply, {as_strided_formulas, 1}, 0x1};
static constexpr Op as_strided_op{&as_strided_node};
Tensor as_strided(const Tensor& self, IntList size, IntList stride, std::optional<int64_t> storage_offset) {
  if (current_observer()) return observe<Tensor>(kRows[23], false, {self, size, stride, storage_offset});
  Call call(as_strided_op, {self, size, stride, storage_offset});
  return call.finish(autograd::make_view(self, as_strided_view(self, size, stride, storage_offset)));
}

// _strided_view
static void _strided_view_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto self = backward.tensor(0);
    const auto stride = backward.value<IntList>(2);
    const auto offset = backward.value<int64_t>(3);
    backward.give(0, _strided_sum(grad, self.numel(), stride, offset));
  }
}
static constexpr autograd::Formula _strided_view_formulas[] = {{0, 0b1100, 0b1}};
static constexpr autograd::Gradient _strided_view_node{"StridedViewBackward0", _strided_view_apply, {_strided_view_formulas, 1}, 0x1};
static constexpr Op _strided_view_op{&_strided_view_node};
Tensor _strided_view(const Tensor& self, IntList size, IntList stride, int64_t offset) {
  if (current_observer()) return observe<Tensor>(kRows[24], false, {self, size, stride, offset});
  Call call(_strided_view_op, {self, size, stride, offset});
  return call.finish(autograd::make_view(self, _strided_view_view(self, size, stride, offset)));
}

// _strided_sum
static void _strided_sum_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto self = backward.tensor(0);
    const auto stride = backward.value<IntList>(2);
    const auto offset = backward.value<int64_t>(3);
    backward.give(0, _strided_view(contiguous(grad), self.sizes(), stride, offset));
  }
}
static constexpr autograd::Formula _strided_sum_formulas[] = {{0, 0b1100, 0b1}};
static constexpr autograd::Gradient _strided_sum_node{"StridedSumBackward0", _strided_sum_apply, {_strided_sum_formulas, 1}, 0x1};
static constexpr Op _strided_sum_op{&_strided_sum_node, Op::kWiden};
static KernelSlots<void(const Tensor& out, const Tensor& self, int64_t length, IntList stride, int64_t offset)> _strided_sum_kernels{_strided_sum_cpu};
Tensor _strided_sum(const Tensor& self, int64_t length, IntList stride, int64_t offset) {
  if (current_observer()) return observe<Tensor>(kRows[25], false, {self, length, stride, offset});
  Call call(_strided_sum_op, {self, length, stride, offset});
  Tensor out = call.allocate(_strided_sum_shape(self, length, stride, offset));
  if (auto* kernel = call.kernel(_strided_sum_kernels)) kernel(out, call.input(self), length, stride, offset);
  return call.finish(std::move(out));
}

namespace {
const OpRow kRows[] = {
    {"alias(Tensor(a) self) -> Tensor(a)", static_cast<Tensor (*)(const Tensor&)>(alias), nullptr, 0b0, nullptr},
    {"detach(Tensor(a) self) -> Tensor(a)", static_cast<Tensor (*)(const Tensor&)>(detach), nullptr, 0b0, nullptr},
    {"view(Tensor(a) self, SymInt[] size) -> Tensor(a)", static_cast<Tensor (*)(const Tensor&, IntList)>(view), nullptr, 0b0, nullptr},
    {"view.dtype(Tensor(a) self, ScalarType dtype) -> Tensor(a)", static_cast<Tensor (*)(const Tensor&, DType)>(view), nullptr, 0b0, nullptr},
    {"reshape(Tensor(a) self, SymInt[] shape) -> Tensor(a)", static_cast<Tensor (*)(const Tensor&, IntList)>(reshape), nullptr, 0b0, nullptr},
    {"flatten.using_ints(Tensor(a) self, int start_dim=0, int end_dim=-1) -> Tensor(a)", static_cast<Tensor (*)(const Tensor&, int64_t, int64_t)>(flatten), nullptr, 0b0, nullptr},
    {"expand(Tensor(a) self, SymInt[] size, *, bool implicit=False) -> Tensor(a)", static_cast<Tensor (*)(const Tensor&, IntList, bool)>(expand), nullptr, 0b0, nullptr},
    {"permute(Tensor(a) self, int[] dims) -> Tensor(a)", static_cast<Tensor (*)(const Tensor&, IntList)>(permute), nullptr, 0b0, nullptr},
    {"transpose.int(Tensor(a) self, int dim0, int dim1) -> Tensor(a)", static_cast<Tensor (*)(const Tensor&, int64_t, int64_t)>(transpose), transpose_, 0b0, nullptr},
    {"t(Tensor(a) self) -> Tensor(a)", static_cast<Tensor (*)(const Tensor&)>(t), t_, 0b0, nullptr},
    {"unsqueeze(Tensor(a) self, int dim) -> Tensor(a)", static_cast<Tensor (*)(const Tensor&, int64_t)>(unsqueeze), unsqueeze_, 0b0, nullptr},
    {"squeeze(Tensor(a) self) -> Tensor(a)", static_cast<Tensor (*)(const Tensor&)>(squeeze), squeeze_, 0b0, nullptr},
    {"squeeze.dim(Tensor(a) self, int dim) -> Tensor(a)", static_cast<Tensor (*)(const Tensor&, int64_t)>(squeeze), squeeze_, 0b0, nullptr},
    {"squeeze.dims(Tensor(a) self, int[] dim) -> Tensor(a)", static_cast<Tensor (*)(const Tensor&, IntList)>(squeeze), squeeze_, 0b0, nullptr},
    {"select.int(Tensor(a) self, int dim, SymInt index) -> Tensor(a)", static_cast<Tensor (*)(const Tensor&, int64_t, int64_t)>(select), nullptr, 0b0, nullptr},
    {"select_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt index) -> Tensor", static_cast<Tensor (*)(const Tensor&, IntList, int64_t, int64_t)>(select_backward), nullptr, 0b0, nullptr},
    {"slice.Tensor(Tensor(a) self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor(a)", static_cast<Tensor (*)(const Tensor&, int64_t, std::optional<int64_t>, std::optional<int64_t>, int64_t)>(slice), nullptr, 0b0, nullptr},
    {"slice_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt start, SymInt end, SymInt step) -> Tensor", static_cast<Tensor (*)(const Tensor&, IntList, int64_t, int64_t, int64_t, int64_t)>(slice_backward), nullptr, 0b0, nullptr},
    {"narrow(Tensor(a) self, int dim, SymInt start, SymInt length) -> Tensor(a)", static_cast<Tensor (*)(const Tensor&, int64_t, int64_t, int64_t)>(narrow), nullptr, 0b0, nullptr},
    {"diagonal(Tensor(a) self, int offset=0, int dim1=0, int dim2=1) -> Tensor(a)", static_cast<Tensor (*)(const Tensor&, int64_t, int64_t, int64_t)>(diagonal), nullptr, 0b0, nullptr},
    {"diagonal_backward(Tensor grad_output, SymInt[] input_sizes, int offset, int dim1, int dim2) -> Tensor", static_cast<Tensor (*)(const Tensor&, IntList, int64_t, int64_t, int64_t)>(diagonal_backward), nullptr, 0b0, nullptr},
    {"unfold(Tensor(a) self, int dimension, int size, int step) -> Tensor(a)", static_cast<Tensor (*)(const Tensor&, int64_t, int64_t, int64_t)>(unfold), nullptr, 0b0, nullptr},
    {"unfold_backward(Tensor grad_in, SymInt[] input_sizes, int dim, int size, int step) -> Tensor", static_cast<Tensor (*)(const Tensor&, IntList, int64_t, int64_t, int64_t)>(unfold_backward), nullptr, 0b0, nullptr},
    {"as_strided(Tensor(a) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor(a)", static_cast<Tensor (*)(const Tensor&, IntList, IntList, std::optional<int64_t>)>(as_strided), nullptr, 0b0, nullptr},
    {"_strided_view(Tensor(a) self, SymInt[] size, SymInt[] stride, SymInt offset) -> Tensor(a)", static_cast<Tensor (*)(const Tensor&, IntList, IntList, int64_t)>(_strided_view), nullptr, 0b0, nullptr},
    {"_strided_sum(Tensor self, SymInt length, SymInt[] stride, SymInt offset) -> Tensor", static_cast<Tensor (*)(const Tensor&, int64_t, IntList, int64_t)>(_strided_sum), nullptr, 0b0, &_strided_sum_kernels},
};
const OpFamily kFamily(kRows, 26);
}

}  // namespace opsmith
