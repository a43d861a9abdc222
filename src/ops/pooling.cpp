#include "ops/pooling.h"

#include "core/thread_state.h"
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
#include "op/floor_divide.h"
#include "op/max_pool1d.h"
#include "op/max_pool1d_with_indices.h"
#include "op/max_pool2d.h"
#include "op/max_pool2d_with_indices.h"
#include "op/max_pool3d.h"
#include "op/max_pool3d_with_indices.h"
#include "op/mean.h"
#include "op/permute.h"
#include "ops/layout.h"
#include "ops/operators.h"

namespace opsmith {

namespace {

struct Pooling {
  Dims output_size;
  SmallVector<int64_t, 12> window = {};
};

// Keeps all arithmetic on windows within 64 bits.
constexpr int64_t kLargestWindow = INT32_MAX;

void check_window(int64_t kernel, int64_t stride, int64_t padding, int64_t dilation) {
  const auto check = [](const char* name, int64_t value) {
    OPSMITH_CHECK(value > 0 && value <= kLargestWindow, name, " must be from 1 to ", kLargestWindow,
                  ", got ", value);
  };
  check("kernel_size", kernel), check("stride", stride), check("dilation", dilation);
  OPSMITH_CHECK(padding >= 0 && padding <= kernel / 2,
                "padding must be from 0 to half of kernel_size, got ", padding, " and ", kernel);
}

// Returns the sizes of the pooled dims.
IntList check_input(const Tensor& self, int64_t rank) {
  OPSMITH_CHECK(self.dim() == rank + 1 || self.dim() == rank + 2, "expected an input of ", rank + 1,
                " or ", rank + 2, " dims, got shape ", self.sizes());
  for (const int64_t size : self.sizes().last(rank))
    OPSMITH_CHECK(size > 0, "cannot pool over an empty dim of shape ", self.sizes());
  return self.sizes().last(rank);
}

int64_t along(int64_t dim, int64_t rank, const char* name, IntList values) {
  OPSMITH_CHECK(values.size() == 1 || values.size() == rank, name, " must be one int or ", rank,
                ", got ", values);
  return values[values.size() == 1 ? 0 : dim];
}

Pooling sliding(const Tensor& self, int64_t rank, IntList kernel_size, IntList strides,
                IntList paddings, IntList dilations, bool ceil_mode) {
  const IntList sizes = check_input(self, rank);
  Pooling pooling;
  for (int64_t d = 0; d < rank; ++d) {
    const int64_t kernel = along(d, rank, "kernel_size", kernel_size);
    const int64_t stride = strides.empty() ? kernel : along(d, rank, "stride", strides);
    const int64_t padding = along(d, rank, "padding", paddings);
    const int64_t dilation = along(d, rank, "dilation", dilations);
    check_window(kernel, stride, padding, dilation);
    const int64_t room = checked_add(
        sizes[d], 2 * padding - (kernel - 1) * dilation - 1 + (ceil_mode ? stride - 1 : 0));
    OPSMITH_CHECK(room >= 0, "Output size is too small: kernel_size ", kernel_size,
                  " with dilation ", dilations, " does not fit in shape ", self.sizes(),
                  " with padding ", paddings);
    // The last window must start before the padding at the end.
    const int64_t last = room / stride;
    pooling.output_size.push_back(last + (last * stride - padding < sizes[d]));
    pooling.window.append({kernel, stride, padding, dilation});
  }
  return pooling;
}

Pooling adaptive(const Tensor& self, int64_t rank, IntList output_size) {
  check_input(self, rank);
  if (!self.is_floating()) unsupported(self.dtype());
  OPSMITH_CHECK(output_size.size() == rank, "output_size must have ", rank, " elements, got ",
                output_size);
  return {output_size};
}

// A channels-last image is a contiguous volume [height, width, channels], pooled by 1 along the
// last.
bool pools_as_volume(const Tensor& self, const Pooling& pooling) {
  return pooling.output_size.size() == 2 && self.dim() == 4 && !self.device().is_cuda() &&
         is_channels_last(self);
}

Pooling with_channels(Pooling pooling, int64_t channels) {
  pooling.output_size.push_back(channels);
  if (!pooling.window.empty()) pooling.window.append({1, 1, 0, 1});
  return pooling;
}

Tensor to_volume(const Tensor& image) { return permute(image, {0, 2, 3, 1}); }
Tensor to_image(const Tensor& volume) { return permute(volume, {0, 3, 1, 2}); }

Tensors<2> largest(const Tensor& self, const Pooling& pooling, bool with_indices) {
  if (pools_as_volume(self, pooling)) {
    const int64_t channels = self.size(1);
    const auto [values, indices] =
        largest(to_volume(self), with_channels(pooling, channels), with_indices);
    return {to_image(values), with_indices ? to_image(floor_divide(indices, channels)) : Tensor()};
  }
  if (self.dtype() == DType::Bool) unsupported(self.dtype());
  with_indices |= self.requires_grad() && is_grad_enabled();
  // Floats hold the narrower integers exactly.
  const DType dtype = self.is_floating() || self.item_size() == 8 ? self.dtype()
                      : self.item_size() == 4                     ? DType::Float64
                                                                  : DType::Float32;
  const auto [values, indices] =
      _max_pool(cast(self, dtype), pooling.output_size, pooling.window, with_indices);
  return {cast(values, self.dtype()), indices};
}

Tensor average(const Tensor& self, const Pooling& pooling, bool count_include_pad,
               std::optional<int64_t> divisor) {
  const int64_t rank = pooling.output_size.size();
  const IntList sizes = self.sizes().last(rank);
  // One window over everything is a plain reduction, which is faster.
  bool whole = self.is_floating() && !divisor;
  for (int64_t d = 0; d < rank; ++d)
    whole &= pooling.output_size[d] == 1 &&
             (pooling.window.empty() ||
              (pooling.window[4 * d] == sizes[d] && !pooling.window[4 * d + 2]));
  if (whole) return mean(self, IntList({-3, -2, -1}).last(rank), true);
  if (pools_as_volume(self, pooling))
    return to_image(
        average(to_volume(self), with_channels(pooling, self.size(1)), count_include_pad, divisor));
  return _avg_pool(self, sizes, pooling.output_size, pooling.window, count_include_pad, divisor,
                   false);
}

}  // namespace

Dims resized_last_dims(const Tensor& self, IntList from, IntList to) {
  OPSMITH_CHECK(!from.empty() && from.size() <= 3 && from.size() == to.size() &&
                    from.size() <= self.dim() && self.sizes().last(from.size()) == from,
                "cannot take the last dims of shape ", self.sizes(), " from ", from, " to ", to);
  checked_numel(to);
  Dims sizes(self.sizes().first(self.dim() - from.size()));
  sizes.append(to);
  return sizes;
}

std::array<PoolAxis, 3> pool_axes(IntList input_size, IntList output_size, IntList window) {
  const int64_t rank = output_size.size();
  OPSMITH_CHECK(window.empty() || window.size() == 4 * rank, "expected 4 ints for each of ", rank,
                " dims, got window ", window);
  std::array<PoolAxis, 3> axes;
  for (int64_t d = 0; d < rank; ++d) {
    PoolAxis& axis = axes[3 - rank + d];
    axis = {input_size[d], output_size[d]};
    OPSMITH_CHECK(axis.input > 0, "cannot pool over an empty dim of shape ", input_size);
    if (window.empty()) {
      checked_mul(axis.input, axis.output);
      continue;
    }
    const int64_t* w = &window[4 * d];
    check_window(w[0], w[1], w[2], w[3]);
    checked_add(checked_mul(axis.output, w[1]), w[0] * w[3]);
    axis = {axis.input, axis.output, w[0], w[1], w[2], w[3]};
  }
  return axes;
}

// Not in the shape rule, which runs with recording off.
void _max_pool_check(const Tensor& self, IntList, IntList, bool with_indices) {
  OPSMITH_CHECK(with_indices || !self.requires_grad() || !is_grad_enabled(),
                "the gradient needs the indices");
}

TensorSpecs<2> _max_pool_shape(const Tensor& self, IntList output_size, IntList window,
                               bool with_indices) {
  const int64_t rank = output_size.size() < self.dim() ? output_size.size() : self.dim();
  const Dims sizes = resized_last_dims(self, self.sizes().last(rank), output_size);
  pool_axes(self.sizes().last(rank), output_size, window);
  return {{{sizes, self.dtype()}, {sizes, with_indices ? DType::Int64 : DType::Undefined}}};
}

TensorSpec _unpool_shape(const Tensor& self, const Tensor& indices, IntList size, bool transposed) {
  OPSMITH_CHECK(indices.dtype() == DType::Int64 && indices.dim() >= size.size(),
                "expected int64 indices of at least ", size.size(), " dims, got ", indices.dtype(),
                " of shape ", indices.sizes());
  const Dims full = resized_last_dims(indices, indices.sizes().last(size.size()), size);
  OPSMITH_CHECK(self.sizes() == (transposed ? IntList(full) : indices.sizes()), "shape ",
                self.sizes(), " does not go with indices of shape ", indices.sizes());
  return {transposed ? Dims(indices.sizes()) : full, self.dtype()};
}

TensorSpec _max_pool_backward_shape(const Tensor& grad_output, const Tensor& indices,
                                    IntList input_size, IntList window) {
  TensorSpec spec = _unpool_shape(grad_output, indices, input_size, false);
  pool_axes(input_size, indices.sizes().last(input_size.size()), window);
  return spec;
}

TensorSpec _avg_pool_shape(const Tensor& self, IntList input_size, IntList output_size,
                           IntList window, bool, std::optional<int64_t> divisor, bool transposed) {
  if (!self.is_floating() && (self.dtype() != DType::Int64 || transposed))
    unsupported(self.dtype());
  OPSMITH_CHECK(divisor != 0, "divisor must not be zero");
  const Dims sizes = transposed ? resized_last_dims(self, output_size, input_size)
                                : resized_last_dims(self, input_size, output_size);
  for (const PoolAxis& axis : pool_axes(input_size, output_size, window))
    OPSMITH_CHECK(axis.dilation == 1, "an average has no dilation, got ", axis.dilation);
  return {sizes, self.dtype()};
}

Tensor max_pool1d_composite(const Tensor& self, IntList kernel_size, IntList stride,
                            IntList padding, IntList dilation, bool ceil_mode) {
  return largest(self, sliding(self, 1, kernel_size, stride, padding, dilation, ceil_mode),
                 false)[0];
}

Tensors<2> max_pool1d_with_indices_composite(const Tensor& self, IntList kernel_size,
                                             IntList stride, IntList padding, IntList dilation,
                                             bool ceil_mode) {
  return largest(self, sliding(self, 1, kernel_size, stride, padding, dilation, ceil_mode), true);
}

Tensor max_pool2d_composite(const Tensor& self, IntList kernel_size, IntList stride,
                            IntList padding, IntList dilation, bool ceil_mode) {
  return largest(self, sliding(self, 2, kernel_size, stride, padding, dilation, ceil_mode),
                 false)[0];
}

Tensors<2> max_pool2d_with_indices_composite(const Tensor& self, IntList kernel_size,
                                             IntList stride, IntList padding, IntList dilation,
                                             bool ceil_mode) {
  return largest(self, sliding(self, 2, kernel_size, stride, padding, dilation, ceil_mode), true);
}

Tensor max_pool3d_composite(const Tensor& self, IntList kernel_size, IntList stride,
                            IntList padding, IntList dilation, bool ceil_mode) {
  return largest(self, sliding(self, 3, kernel_size, stride, padding, dilation, ceil_mode),
                 false)[0];
}

Tensors<2> max_pool3d_with_indices_composite(const Tensor& self, IntList kernel_size,
                                             IntList stride, IntList padding, IntList dilation,
                                             bool ceil_mode) {
  return largest(self, sliding(self, 3, kernel_size, stride, padding, dilation, ceil_mode), true);
}

Tensor avg_pool1d_composite(const Tensor& self, IntList kernel_size, IntList stride,
                            IntList padding, bool ceil_mode, bool count_include_pad) {
  return average(self, sliding(self, 1, kernel_size, stride, padding, {1}, ceil_mode),
                 count_include_pad, {});
}

Tensor avg_pool2d_composite(const Tensor& self, IntList kernel_size, IntList stride,
                            IntList padding, bool ceil_mode, bool count_include_pad,
                            std::optional<int64_t> divisor_override) {
  return average(self, sliding(self, 2, kernel_size, stride, padding, {1}, ceil_mode),
                 count_include_pad, divisor_override);
}

Tensor avg_pool3d_composite(const Tensor& self, IntList kernel_size, IntList stride,
                            IntList padding, bool ceil_mode, bool count_include_pad,
                            std::optional<int64_t> divisor_override) {
  return average(self, sliding(self, 3, kernel_size, stride, padding, {1}, ceil_mode),
                 count_include_pad, divisor_override);
}

Tensors<2> adaptive_max_pool1d_composite(const Tensor& self, IntList output_size) {
  return largest(self, adaptive(self, 1, output_size), true);
}

Tensors<2> adaptive_max_pool2d_composite(const Tensor& self, IntList output_size) {
  return largest(self, adaptive(self, 2, output_size), true);
}

Tensors<2> adaptive_max_pool3d_composite(const Tensor& self, IntList output_size) {
  return largest(self, adaptive(self, 3, output_size), true);
}

Tensor adaptive_avg_pool1d_composite(const Tensor& self, IntList output_size) {
  return average(self, adaptive(self, 1, output_size), false, {});
}

Tensor adaptive_avg_pool2d_composite(const Tensor& self, IntList output_size) {
  return average(self, adaptive(self, 2, output_size), false, {});
}

Tensor adaptive_avg_pool3d_composite(const Tensor& self, IntList output_size) {
  return average(self, adaptive(self, 3, output_size), false, {});
}

}  // namespace opsmith
