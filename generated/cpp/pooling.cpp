// Generated from the op schema. Edit that and run scripts/generate.
#include "ops/entry.h"
#include "ops/pooling.h"
#include "op/_avg_pool.h"
#include "op/_max_pool.h"
#include "op/_max_pool_backward.h"
#include "op/_unpool.h"
#include "op/adaptive_avg_pool1d.h"
#include "op/adaptive_avg_pool2d.h"
#include "op/adaptive_avg_pool3d.h"
#include "op/adaptive_max_pool1d.h"
#include "op/adaptive_max_pool2d.h"
#include "op/adaptive_max_pool3d.h"
#include "op/avg_pool1d.h"
#include "op/avg_pool2d.h"
#include "op/avg_pool3d.h"
#include "op/max_pool1d.h"
#include "op/max_pool1d_with_indices.h"
#include "op/max_pool2d.h"
#include "op/max_pool2d_with_indices.h"
#include "op/max_pool3d.h"
#include "op/max_pool3d_with_indices.h"

namespace opsmith {
namespace {
extern const OpRow kRows[19];
}

// max_pool1d
Tensor max_pool1d(const Tensor& self, IntList kernel_size, IntList stride, IntList padding, IntList dilation, bool ceil_mode) {
  if (current_observer()) return observe<Tensor>(kRows[0], false, {self, kernel_size, stride, padding, dilation, ceil_mode});
  return max_pool1d_composite(self, kernel_size, stride, padding, dilation, ceil_mode);
}

// max_pool1d_with_indices
Tensors<2> max_pool1d_with_indices(const Tensor& self, IntList kernel_size, IntList stride, IntList padding, IntList dilation, bool ceil_mode) {
  if (current_observer()) return observe<Tensors<2>>(kRows[1], false, {self, kernel_size, stride, padding, dilation, ceil_mode});
  return max_pool1d_with_indices_composite(self, kernel_size, stride, padding, dilation, ceil_mode);
}

// max_pool2d
Tensor max_pool2d(const Tensor& self, IntList kernel_size, IntList stride, IntList padding, IntList dilation, bool ceil_mode) {
  if (current_observer()) return observe<Tensor>(kRows[2], false, {self, kernel_size, stride, padding, dilation, ceil_mode});
  return max_pool2d_composite(self, kernel_size, stride, padding, dilation, ceil_mode);
}

// max_pool2d_with_indices
Tensors<2> max_pool2d_with_indices(const Tensor& self, IntList kernel_size, IntList stride, IntList padding, IntList dilation, bool ceil_mode) {
  if (current_observer()) return observe<Tensors<2>>(kRows[3], false, {self, kernel_size, stride, padding, dilation, ceil_mode});
  return max_pool2d_with_indices_composite(self, kernel_size, stride, padding, dilation, ceil_mode);
}

// max_pool3d
Tensor max_pool3d(const Tensor& self, IntList kernel_size, IntList stride, IntList padding, IntList dilation, bool ceil_mode) {
  if (current_observer()) return observe<Tensor>(kRows[4], false, {self, kernel_size, stride, padding, dilation, ceil_mode});
  return max_pool3d_composite(self, kernel_size, stride, padding, dilation, ceil_mode);
}

// max_pool3d_with_indices
Tensors<2> max_pool3d_with_indices(const Tensor& self, IntList kernel_size, IntList stride, IntList padding, IntList dilation, bool ceil_mode) {
  if (current_observer()) return observe<Tensors<2>>(kRows[5], false, {self, kernel_size, stride, padding, dilation, ceil_mode});
  return max_pool3d_with_indices_composite(self, kernel_size, stride, padding, dilation, ceil_mode);
}

// avg_pool1d
Tensor avg_pool1d(const Tensor& self, IntList kernel_size, IntList stride, IntList padding, bool ceil_mode, bool count_include_pad) {
  if (current_observer()) return observe<Tensor>(kRows[6], false, {self, kernel_size, stride, padding, ceil_mode, count_include_pad});
  return avg_pool1d_composite(self, kernel_size, stride, padding, ceil_mode, count_include_pad);
}

// avg_pool2d
Tensor avg_pool2d(const Tensor& self, IntList kernel_size, IntList stride, IntList padding, bool ceil_mode, bool count_include_pad, std::optional<int64_t> divisor_override) {
  if (current_observer()) return observe<Tensor>(kRows[7], false, {self, kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override});
  return avg_pool2d_composite(self, kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override);
}

// avg_pool3d
Tensor avg_pool3d(const Tensor& self, IntList kernel_size, IntList stride, IntList padding, bool ceil_mode, bool count_include_pad, std::optional<int64_t> divisor_override) {
  if (current_observer()) return observe<Tensor>(kRows[8], false, {self, kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override});
  return avg_pool3d_composite(self, kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override);
}

// adaptive_max_pool1d
Tensors<2> adaptive_max_pool1d(const Tensor& self, IntList output_size) {
  if (current_observer()) return observe<Tensors<2>>(kRows[9], false, {self, output_size});
  return adaptive_max_pool1d_composite(self, output_size);
}

// adaptive_max_pool2d
Tensors<2> adaptive_max_pool2d(const Tensor& self, IntList output_size) {
  if (current_observer()) return observe<Tensors<2>>(kRows[10], false, {self, output_size});
  return adaptive_max_pool2d_composite(self, output_size);
}

// adaptive_max_pool3d
Tensors<2> adaptive_max_pool3d(const Tensor& self, IntList output_size) {
  if (current_observer()) return observe<Tensors<2>>(kRows[11], false, {self, output_size});
  return adaptive_max_pool3d_composite(self, output_size);
}

// adaptive_avg_pool1d
Tensor adaptive_avg_pool1d(const Tensor& self, IntList output_size) {
  if (current_observer()) return observe<Tensor>(kRows[12], false, {self, output_size});
  return adaptive_avg_pool1d_composite(self, output_size);
}

// adaptive_avg_pool2d
Tensor adaptive_avg_pool2d(const Tensor& self, IntList output_size) {
  if (current_observer()) return observe<Tensor>(kRows[13], false, {self, output_size});
  return adaptive_avg_pool2d_composite(self, output_size);
}

// adaptive_avg_pool3d
Tensor adaptive_avg_pool3d(const Tensor& self, IntList output_size) {
  if (current_observer()) return observe<Tensor>(kRows[14], false, {self, output_size});
  return adaptive_avg_pool3d_composite(self, output_size);
}

// _max_pool
static void _max_pool_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto indices = backward.tensor(5);
    const auto self = backward.tensor(0);
    const auto output_size = backward.value<IntList>(1);
    const auto window = backward.value<IntList>(2);
    backward.give(0, _max_pool_backward(grad, indices, self.sizes().last(output_size.size()), window));
  }
}
static constexpr autograd::Formula _max_pool_formulas[] = {{0, 0b100100, 0b11}};
static constexpr autograd::Gradient _max_pool_node{"MaxPoolBackward0", _max_pool_apply, {_max_pool_formulas, 1}, 0x1};
static constexpr Op _max_pool_op{&_max_pool_node, Op::kContiguous};
static KernelSlots<void(const Tensors<2>& out, const Tensor& self, IntList output_size, IntList window, bool with_indices)> _max_pool_kernels{OPSMITH_PICK(_max_pool_cpu)};
Tensors<2> _max_pool(const Tensor& self, IntList output_size, IntList window, bool with_indices) {
  if (current_observer()) return observe<Tensors<2>>(kRows[15], false, {self, output_size, window, with_indices});
  _max_pool_check(self, output_size, window, with_indices);
  Call call(_max_pool_op, {self, output_size, window, with_indices});
  Tensors<2> out = call.allocate(_max_pool_shape(self, output_size, window, with_indices));
  if (auto* kernel = call.kernel(_max_pool_kernels)) kernel(out, call.input(self), output_size, window, with_indices);
  return call.finish(std::move(out));
}

// _max_pool_backward
static void _max_pool_backward_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto indices = backward.tensor(1);
    const auto input_size = backward.value<IntList>(2);
    backward.give(0, _unpool(grad, indices, input_size, true));
  }
}
static constexpr autograd::Formula _max_pool_backward_formulas[] = {{0, 0b110, 0b0}};
static constexpr autograd::Gradient _max_pool_backward_node{"MaxPoolBackwardBackward0", _max_pool_backward_apply, {_max_pool_backward_formulas, 1}, 0x1};
static constexpr Op _max_pool_backward_op{&_max_pool_backward_node, Op::kContiguous};
static KernelSlots<void(const Tensor& out, const Tensor& grad_output, const Tensor& indices, IntList input_size, IntList window)> _max_pool_backward_kernels{_max_pool_backward_cpu};
Tensor _max_pool_backward(const Tensor& grad_output, const Tensor& indices, IntList input_size, IntList window) {
  if (current_observer()) return observe<Tensor>(kRows[16], false, {grad_output, indices, input_size, window});
  Call call(_max_pool_backward_op, {grad_output, indices, input_size, window});
  Tensor out = call.allocate(_max_pool_backward_shape(grad_output, indices, input_size, window));
  if (auto* kernel = call.kernel(_max_pool_backward_kernels)) kernel(out, call.input(grad_output), call.input(indices), input_size, window);
  return call.finish(std::move(out));
}

// _unpool
static void _unpool_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto indices = backward.tensor(1);
    const auto size = backward.value<IntList>(2);
    const auto transposed = backward.value<bool>(3);
    backward.give(0, _unpool(grad, indices, size, !transposed));
  }
}
static constexpr autograd::Formula _unpool_formulas[] = {{0, 0b1110, 0b0}};
static constexpr autograd::Gradient _unpool_node{"UnpoolBackward0", _unpool_apply, {_unpool_formulas, 1}, 0x1};
static constexpr Op _unpool_op{&_unpool_node, Op::kWiden | Op::kContiguous};
static KernelSlots<void(const Tensor& out, const Tensor& self, const Tensor& indices, IntList size, bool transposed)> _unpool_kernels{_unpool_cpu};
Tensor _unpool(const Tensor& self, const Tensor& indices, IntList size, bool transposed) {
  if (current_observer()) return observe<Tensor>(kRows[17], false, {self, indices, size, transposed});
  Call call(_unpool_op, {self, indices, size, transposed});
  Tensor out = call.allocate(_unpool_shape(self, indices, size, transposed));
  if (auto* kernel = call.kernel(_unpool_kernels)) kernel(out, call.input(self), call.input(indices), size, transposed);
  return call.finish(std::move(out));
}

// _avg_pool
static void _avg_pool_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto input_size = backward.value<IntList>(1);
    const auto output_size = backward.value<IntList>(2);
    const auto window = backward.value<IntList>(3);
    const auto count_include_pad = backward.value<bool>(4);
    const auto divisor = backward.value<std::optional<int64_t>>(5);
    const auto transposed = backward.value<bool>(6);
    backward.give(0, _avg_pool(grad, input_size, output_size, window, count_include_pad, divisor, !transposed));
  }
}
static constexpr autograd::Formula _avg_pool_formulas[] = {{0, 0b1111110, 0b0}};
static constexpr autograd::Gradient _avg_pool_node{"AvgPoolBackward0", _avg_pool_apply, {_avg_pool_formulas, 1}, 0x1};
static constexpr Op _avg_pool_op{&_avg_pool_node, Op::kContiguous};
static KernelSlots<void(const Tensor& out, const Tensor& self, IntList input_size, IntList output_size, IntList window, bool count_include_pad, std::optional<int64_t> divisor, bool transposed)> _avg_pool_kernels{_avg_pool_cpu};
Tensor _avg_pool(const Tensor& self, IntList input_size, IntList output_size, IntList window, bool count_include_pad, std::optional<int64_t> divisor, bool transposed) {
  if (current_observer()) return observe<Tensor>(kRows[18], false, {self, input_size, output_size, window, count_include_pad, divisor, transposed});
  Call call(_avg_pool_op, {self, input_size, output_size, window, count_include_pad, divisor, transposed});
  Tensor out = call.allocate(_avg_pool_shape(self, input_size, output_size, window, count_include_pad, divisor, transposed));
  if (auto* kernel = call.kernel(_avg_pool_kernels)) kernel(out, call.input(self), input_size, output_size, window, count_include_pad, divisor, transposed);
  return call.finish(std::move(out));
}

namespace {
const OpRow kRows[] = {
    {"max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> Tensor", static_cast<Tensor (*)(const Tensor&, IntList, IntList, IntList, IntList, bool)>(max_pool1d), nullptr, 0b0, nullptr},
    {"max_pool1d_with_indices(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)", static_cast<Tensors<2> (*)(const Tensor&, IntList, IntList, IntList, IntList, bool)>(max_pool1d_with_indices), nullptr, 0b0, nullptr},
    {"max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor", static_cast<Tensor (*)(const Tensor&, IntList, IntList, IntList, IntList, bool)>(max_pool2d), nullptr, 0b0, nullptr},
    {"max_pool2d_with_indices(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)", static_cast<Tensors<2> (*)(const Tensor&, IntList, IntList, IntList, IntList, bool)>(max_pool2d_with_indices), nullptr, 0b0, nullptr},
    {"max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor", static_cast<Tensor (*)(const Tensor&, IntList, IntList, IntList, IntList, bool)>(max_pool3d), nullptr, 0b0, nullptr},
    {"max_pool3d_with_indices(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)", static_cast<Tensors<2> (*)(const Tensor&, IntList, IntList, IntList, IntList, bool)>(max_pool3d_with_indices), nullptr, 0b0, nullptr},
    {"avg_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, bool ceil_mode=False, bool count_include_pad=True) -> Tensor", static_cast<Tensor (*)(const Tensor&, IntList, IntList, IntList, bool, bool)>(avg_pool1d), nullptr, 0b0, nullptr},
    {"avg_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor", static_cast<Tensor (*)(const Tensor&, IntList, IntList, IntList, bool, bool, std::optional<int64_t>)>(avg_pool2d), nullptr, 0b0, nullptr},
    {"avg_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor", static_cast<Tensor (*)(const Tensor&, IntList, IntList, IntList, bool, bool, std::optional<int64_t>)>(avg_pool3d), nullptr, 0b0, nullptr},
    {"adaptive_max_pool1d(Tensor self, int[1] output_size) -> (Tensor, Tensor)", static_cast<Tensors<2> (*)(const Tensor&, IntList)>(adaptive_max_pool1d), nullptr, 0b0, nullptr},
    {"adaptive_max_pool2d(Tensor self, int[2] output_size) -> (Tensor, Tensor)", static_cast<Tensors<2> (*)(const Tensor&, IntList)>(adaptive_max_pool2d), nullptr, 0b0, nullptr},
    {"adaptive_max_pool3d(Tensor self, int[3] output_size) -> (Tensor, Tensor)", static_cast<Tensors<2> (*)(const Tensor&, IntList)>(adaptive_max_pool3d), nullptr, 0b0, nullptr},
    {"adaptive_avg_pool1d(Tensor self, int[1] output_size) -> Tensor", static_cast<Tensor (*)(const Tensor&, IntList)>(adaptive_avg_pool1d), nullptr, 0b0, nullptr},
    {"adaptive_avg_pool2d(Tensor self, SymInt[2] output_size) -> Tensor", static_cast<Tensor (*)(const Tensor&, IntList)>(adaptive_avg_pool2d), nullptr, 0b0, nullptr},
    {"adaptive_avg_pool3d(Tensor self, SymInt[3] output_size) -> Tensor", static_cast<Tensor (*)(const Tensor&, IntList)>(adaptive_avg_pool3d), nullptr, 0b0, nullptr},
    {"_max_pool(Tensor self, int[] output_size, int[] window, bool with_indices) -> (Tensor values, Tensor indices)", static_cast<Tensors<2> (*)(const Tensor&, IntList, IntList, bool)>(_max_pool), nullptr, 0b0, &_max_pool_kernels},
    {"_max_pool_backward(Tensor grad_output, Tensor indices, int[] input_size, int[] window) -> Tensor", static_cast<Tensor (*)(const Tensor&, const Tensor&, IntList, IntList)>(_max_pool_backward), nullptr, 0b0, &_max_pool_backward_kernels},
    {"_unpool(Tensor self, Tensor indices, int[] size, bool transposed) -> Tensor", static_cast<Tensor (*)(const Tensor&, const Tensor&, IntList, bool)>(_unpool), nullptr, 0b0, &_unpool_kernels},
    {"_avg_pool(Tensor self, int[] input_size, int[] output_size, int[] window, bool count_include_pad, int? divisor, bool transposed) -> Tensor", static_cast<Tensor (*)(const Tensor&, IntList, IntList, IntList, bool, std::optional<int64_t>, bool)>(_avg_pool), nullptr, 0b0, &_avg_pool_kernels},
};
const OpFamily kFamily(kRows, 19);
}

}  // namespace opsmith
