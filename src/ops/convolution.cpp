#include "op/convolution.h"

#include <algorithm>

#include "op/_convolve.h"
#include "op/_convolve_weight.h"
#include "op/col2im.h"
#include "op/conv1d.h"
#include "op/conv2d.h"
#include "op/conv3d.h"
#include "op/conv_transpose1d.h"
#include "op/conv_transpose2d.h"
#include "op/conv_transpose3d.h"
#include "op/im2col.h"
#include "op/squeeze.h"
#include "op/sum.h"
#include "op/unsqueeze.h"
#include "ops/convolution.h"
#include "ops/layout.h"
#include "ops/matmul.h"

namespace opsmith {
namespace {

void check_list(const char* name, IntList values, int64_t rank, int64_t least) {
  OPSMITH_CHECK(values.size() == rank, "expected ", name, " to have ", rank, " values, got ",
                values);
  for (const int64_t value : values)
    OPSMITH_CHECK(value >= least, name, " must be at least ", least, ", got ", values);
}

// A single value stands for every dim.
Dims per_dim(const char* name, IntList values, int64_t rank, int64_t least) {
  Dims all = values.size() == 1 ? Dims(rank, values[0]) : Dims(values);
  check_list(name, all, rank, least);
  return all;
}

void check_steps(IntList kernel, IntList stride, IntList padding, IntList dilation, int64_t rank) {
  check_list("the kernel size", kernel, rank, 1);
  check_list("stride", stride, rank, 1);
  check_list("padding", padding, rank, 0);
  check_list("dilation", dilation, rank, 1);
}

// From a kernel's first tap to its last.
int64_t reach(int64_t kernel, int64_t dilation) { return checked_mul(kernel - 1, dilation); }

// The kernels compute coordinates without checks, so the farthest of them must fit.
void check_coordinates(IntList image, IntList patches, IntList kernel, IntList stride,
                       IntList padding, IntList dilation) {
  check_steps(kernel, stride, padding, dilation, image.size());
  for (int64_t d = 0; d < image.size(); ++d)
    checked_add(checked_add(checked_mul(patches[d], stride[d]), reach(kernel[d], dilation[d])),
                checked_add(image[d], padding[d]));
}

// Returns how many dims the kernel slides along.
int64_t spatial_rank(const Tensor& input, const Tensor& weight) {
  OPSMITH_CHECK(weight.dim() >= 3 && weight.dim() <= 5 && input.dim() == weight.dim(),
                "expected an input and a weight that both have 3, 4 or 5 dims, got shapes ",
                input.sizes(), " and ", weight.sizes());
  return weight.dim() - 2;
}

void check_not_empty(const Tensor& input) {
  OPSMITH_CHECK(input.numel() > 0 || input.size(0) == 0 || input.size(1) == 0,
                "only the batch and the channels may be empty, got an input of shape ",
                input.sizes());
}

// Lends `body` a batch dim if the input has none.
Tensor batched(int64_t rank, const Tensor& input, const Tensor& weight,
               FunctionRef<Tensor(const Tensor&)> body) {
  OPSMITH_CHECK(input.dim() == rank + 1 || input.dim() == rank + 2, "expected an input of ",
                rank + 1, " dims, or ", rank + 2, " with a batch, got shape ", input.sizes());
  OPSMITH_CHECK(weight.dim() == rank + 2, "expected a weight of ", rank + 2, " dims, got shape ",
                weight.sizes());
  return input.dim() == rank + 2 ? body(input) : squeeze(body(unsqueeze(input, 0)), 0);
}

Tensor conv(int64_t rank, const Tensor& input, const Tensor& weight, const Tensor& bias,
            IntList stride, IntList padding, IntList dilation, int64_t groups,
            bool transposed = false, IntList output_padding = {0}) {
  return batched(rank, input, weight, [&](const Tensor& batch) {
    return convolution(batch, weight, bias, stride, padding, dilation, transposed, output_padding,
                       groups);
  });
}

Tensor conv(int64_t rank, const Tensor& input, const Tensor& weight, const Tensor& bias,
            IntList stride, std::string_view padding, IntList dilation, int64_t groups) {
  if (padding == "valid") return conv(rank, input, weight, bias, stride, Dims{0}, dilation, groups);
  OPSMITH_CHECK(padding == "same", "expected padding to be 'valid', 'same' or numbers, got '",
                padding, "'");
  const Dims steps = per_dim("stride", stride, rank, 1);
  const Dims gaps = per_dim("dilation", dilation, rank, 1);
  OPSMITH_CHECK(steps == Dims(rank, 1), "padding='same' needs a stride of 1, got ", stride);
  return batched(rank, input, weight, [&](const Tensor& batch) {
    check_not_empty(batch);
    check_list("the kernel size", weight.sizes().from(2), rank, 1);
    Dims front;  // An odd total leaves the extra zero at the back.
    for (int64_t d = 0; d < rank; ++d) front.push_back(reach(weight.size(d + 2), gaps[d]) / 2);
    return _convolve(batch, weight, bias, batch.sizes().from(2), steps, front, gaps, false, groups);
  });
}

TensorSpec patch_spec(const Tensor& self, int64_t own_dims, IntList sizes) {
  if (is_integer(self.dtype())) unsupported(self.dtype());
  Dims all(self.sizes().first(self.dim() - own_dims));
  all.append(sizes);
  return {all, self.dtype()};
}

}  // namespace

Tensor sum_per_channel(const Tensor& grad) {
  Dims dims{0};
  for (int64_t d = 2; d < grad.dim(); ++d) dims.push_back(d);
  return sum(grad, dims);
}

Dims count_patches(IntList image, IntList kernel, IntList stride, IntList padding,
                   IntList dilation) {
  check_steps(kernel, stride, padding, dilation, image.size());
  Dims counts;
  for (int64_t d = 0; d < image.size(); ++d) {
    const int64_t room =
        checked_add(image[d], checked_mul(2, padding[d])) - reach(kernel[d], dilation[d]);
    OPSMITH_CHECK(room > 0, "a kernel of size ", kernel, " with dilation ", dilation,
                  " does not fit in size ", image, " with padding ", padding);
    counts.push_back((room - 1) / stride[d] + 1);
  }
  return counts;
}

Tensor convolution_composite(const Tensor& input, const Tensor& weight, const Tensor& bias,
                             IntList stride, IntList padding, IntList dilation, bool transposed,
                             IntList output_padding, int64_t groups) {
  const int64_t rank = spatial_rank(input, weight);
  const IntList image = input.sizes().from(2), kernel = weight.sizes().from(2);
  const Dims steps = per_dim("stride", stride, rank, 1);
  const Dims front = per_dim("padding", padding, rank, 0);
  const Dims gaps = per_dim("dilation", dilation, rank, 1);
  const Dims extra = per_dim("output_padding", output_padding, rank, 0);
  check_not_empty(input);
  Dims sizes;
  if (transposed) {
    check_list("the kernel size", kernel, rank, 1);
    for (int64_t d = 0; d < rank; ++d) {
      OPSMITH_CHECK(extra[d] < std::max(steps[d], gaps[d]), "output_padding ", extra,
                    " must be smaller than either stride ", steps, " or dilation ", gaps);
      const int64_t last = checked_add(reach(image[d], steps[d]), reach(kernel[d], gaps[d]));
      sizes.push_back(checked_add(checked_add(last, extra[d] + 1), checked_mul(-2, front[d])));
      OPSMITH_CHECK(sizes[d] > 0, "padding ", front, " leaves no output for an input of size ",
                    image, " and a kernel of size ", kernel);
    }
  } else {
    OPSMITH_CHECK(extra == Dims(rank, 0), "output_padding is for transposed convolutions, got ",
                  extra);
    sizes = count_patches(image, kernel, steps, front, gaps);
  }
  return _convolve(input, weight, bias, sizes, steps, front, gaps, transposed, groups);
}

Dims convolved_sizes(IntList input, IntList weight, const Tensor& bias, IntList output_size,
                     IntList stride, IntList padding, IntList dilation, bool transposed,
                     int64_t groups) {
  check_list("output_size", output_size, input.size() - 2, 0);
  check_coordinates(transposed ? output_size : input.from(2),
                    transposed ? input.from(2) : output_size, weight.from(2), stride, padding,
                    dilation);
  OPSMITH_CHECK(groups > 0 && weight[0] >= groups && weight[0] % groups == 0,
                "cannot split a weight of shape ", weight, " into ", groups, " groups");
  int64_t in = checked_mul(weight[1], groups), out = weight[0];
  if (transposed) std::swap(in, out);
  OPSMITH_CHECK(input[1] == in, "a weight of shape ", weight, " with groups=", groups,
                " needs an input of ", in, " channels, got shape ", input);
  OPSMITH_CHECK(!bias.defined() || bias.sizes() == IntList{out}, "expected a bias of shape [", out,
                "], got ", bias.sizes());
  Dims sizes{input[0], out};
  sizes.append(output_size);
  return sizes;
}

TensorSpec _convolve_shape(const Tensor& input, const Tensor& weight, const Tensor& bias,
                           IntList output_size, IntList stride, IntList padding, IntList dilation,
                           bool transposed, int64_t groups) {
  spatial_rank(input, weight);
  const Dims sizes = convolved_sizes(input.sizes(), weight.sizes(), bias, output_size, stride,
                                     padding, dilation, transposed, groups);
  const bool channels_last =
      !input.device().is_cuda() && (is_channels_last(input) || is_channels_last(weight));
  return {sizes, product_dtype({input, weight, bias.defined() ? bias : weight}),
          channels_last ? channels_last_strides(sizes) : Dims()};
}

TensorSpec _convolve_weight_shape(const Tensor& input, const Tensor& grad_output,
                                  IntList kernel_size, IntList stride, IntList padding,
                                  IntList dilation, int64_t groups) {
  spatial_rank(input, grad_output);
  check_coordinates(input.sizes().from(2), grad_output.sizes().from(2), kernel_size, stride,
                    padding, dilation);
  OPSMITH_CHECK(input.size(0) == grad_output.size(0) && groups > 0 && input.size(1) % groups == 0 &&
                    grad_output.size(1) % groups == 0,
                "expected one batch size and channels that split into ", groups,
                " groups, got shapes ", input.sizes(), " and ", grad_output.sizes());
  Dims sizes{grad_output.size(1), input.size(1) / groups};
  sizes.append(kernel_size);
  return {sizes, product_dtype({input, grad_output})};
}

TensorSpec im2col_shape(const Tensor& self, IntList kernel_size, IntList dilation, IntList padding,
                        IntList stride) {
  OPSMITH_CHECK((self.dim() == 3 || self.dim() == 4) && product(self.sizes().last(3)) > 0,
                "expected shape [batch, channels, height, width], of which only the batch may be "
                "empty or left out, got ",
                self.sizes());
  const IntList image = self.sizes().last(2);
  const Dims patches = count_patches(image, kernel_size, stride, padding, dilation);
  check_coordinates(image, patches, kernel_size, stride, padding, dilation);
  return patch_spec(
      self, 3, {checked_mul(self.size(-3), checked_numel(kernel_size)), checked_numel(patches)});
}

TensorSpec col2im_shape(const Tensor& self, IntList output_size, IntList kernel_size,
                        IntList dilation, IntList padding, IntList stride) {
  check_list("output_size", output_size, 2, 0);
  const Dims patches = count_patches(output_size, kernel_size, stride, padding, dilation);
  check_coordinates(output_size, patches, kernel_size, stride, padding, dilation);
  const int64_t taps = checked_numel(kernel_size), columns = checked_numel(patches);
  OPSMITH_CHECK((self.dim() == 2 || self.dim() == 3) && self.size(-2) > 0 &&
                    self.size(-2) % taps == 0 && self.size(-1) == columns,
                "expected shape [batch, channels * ", taps, ", ", columns,
                "], of which the batch may be left out, got ", self.sizes());
  return patch_spec(self, 2, {self.size(-2) / taps, output_size[0], output_size[1]});
}

Tensor conv1d_composite(const Tensor& input, const Tensor& weight, const Tensor& bias,
                        IntList stride, IntList padding, IntList dilation, int64_t groups) {
  return conv(1, input, weight, bias, stride, padding, dilation, groups);
}

Tensor conv1d_composite(const Tensor& input, const Tensor& weight, const Tensor& bias,
                        IntList stride, std::string_view padding, IntList dilation,
                        int64_t groups) {
  return conv(1, input, weight, bias, stride, padding, dilation, groups);
}

Tensor conv2d_composite(const Tensor& input, const Tensor& weight, const Tensor& bias,
                        IntList stride, IntList padding, IntList dilation, int64_t groups) {
  return conv(2, input, weight, bias, stride, padding, dilation, groups);
}

Tensor conv2d_composite(const Tensor& input, const Tensor& weight, const Tensor& bias,
                        IntList stride, std::string_view padding, IntList dilation,
                        int64_t groups) {
  return conv(2, input, weight, bias, stride, padding, dilation, groups);
}

Tensor conv3d_composite(const Tensor& input, const Tensor& weight, const Tensor& bias,
                        IntList stride, IntList padding, IntList dilation, int64_t groups) {
  return conv(3, input, weight, bias, stride, padding, dilation, groups);
}

Tensor conv3d_composite(const Tensor& input, const Tensor& weight, const Tensor& bias,
                        IntList stride, std::string_view padding, IntList dilation,
                        int64_t groups) {
  return conv(3, input, weight, bias, stride, padding, dilation, groups);
}

Tensor conv_transpose1d_composite(const Tensor& input, const Tensor& weight, const Tensor& bias,
                                  IntList stride, IntList padding, IntList output_padding,
                                  int64_t groups, IntList dilation) {
  return conv(1, input, weight, bias, stride, padding, dilation, groups, true, output_padding);
}

Tensor conv_transpose2d_composite(const Tensor& input, const Tensor& weight, const Tensor& bias,
                                  IntList stride, IntList padding, IntList output_padding,
                                  int64_t groups, IntList dilation) {
  return conv(2, input, weight, bias, stride, padding, dilation, groups, true, output_padding);
}

Tensor conv_transpose3d_composite(const Tensor& input, const Tensor& weight, const Tensor& bias,
                                  IntList stride, IntList padding, IntList output_padding,
                                  int64_t groups, IntList dilation) {
  return conv(3, input, weight, bias, stride, padding, dilation, groups, true, output_padding);
}

}  // namespace opsmith
