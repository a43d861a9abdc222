#include "ops/packed_convolution.h"

#include "op/_convolution_method.h"
#include "op/_pack_convolution.h"
#include "op/_packed_convolution.h"
#include "ops/convolution.h"
#include "ops/epilogue.h"
#include "ops/layout.h"

namespace opsmith {
namespace {

void check_float32(TensorList tensors) {
  for (const Tensor& tensor : tensors)
    if (tensor.defined() && tensor.dtype() != DType::Float32) unsupported(tensor.dtype());
}

Dims packed_sizes(IntList weight, int64_t groups, int64_t method) {
  OPSMITH_CHECK(weight.size() == 4 && checked_numel(weight) > 0,
                "expected a weight of 4 dims that is not empty, got shape ", weight);
  OPSMITH_CHECK(groups > 0 && weight[0] % groups == 0, "cannot split a weight of shape ", weight,
                " into ", groups, " groups");
  const bool depthwise = is_depthwise(groups, weight[1], weight[0] / groups);
  const bool is_3x3 = weight[2] == 3 && weight[3] == 3 && !depthwise;
  OPSMITH_CHECK(method == kDirect || (is_3x3 && method == kWinograd), "method ", method,
                " does not suit a weight of shape ", weight, " with groups=", groups);
  if (depthwise) groups = 1;
  const int64_t room = checked_add(weight[0] / groups, kPackedChannels - 1) & -kPackedChannels;
  const int64_t points = method == kDirect ? weight[2] * weight[3] : (method + 2) * (method + 2);
  return {groups, room, checked_mul(weight[1], points)};
}

Dims result_sizes(IntList input, IntList weight, const Tensor& bias, IntList stride,
                  IntList padding, IntList dilation, int64_t groups) {
  OPSMITH_CHECK(input.size() == 4 && weight.size() == 4,
                "expected an input and a weight of 4 dims, got shapes ", input, " and ", weight);
  checked_numel(input), checked_numel(weight);
  OPSMITH_CHECK(input[2] > 0 && input[3] > 0,
                "only the batch and the channels may be empty, got an input of shape ", input);
  const Dims places = count_patches(input.from(2), weight.from(2), stride, padding, dilation);
  return convolved_sizes(input, weight, bias, places, stride, padding, dilation, false, groups);
}

}  // namespace

int64_t _convolution_method_composite(IntList input_size, IntList weight_size, IntList stride,
                                      IntList padding, IntList dilation, int64_t groups) {
  const Dims sizes = result_sizes(input_size, weight_size, {}, stride, padding, dilation, groups);
  if (checked_numel(sizes) == 0 || product(weight_size) == 0) return -1;
  return convolution_method_cpu(input_size, weight_size, sizes, stride, padding, dilation, groups);
}

TensorSpec _pack_convolution_shape(const Tensor& weight, int64_t groups, int64_t method) {
  check_float32({weight});
  return {packed_sizes(weight.sizes(), groups, method), DType::Float32};
}

TensorSpec _packed_convolution_shape(const Tensor& input, const Tensor& packed, const Tensor& bias,
                                     const Tensor& residual, int64_t activation, double, double,
                                     IntList weight_size, IntList stride, IntList padding,
                                     IntList dilation, int64_t groups, int64_t method) {
  check_float32({input, packed, bias, residual});
  const Dims expected = packed_sizes(weight_size, groups, method);
  OPSMITH_CHECK(packed.sizes() == expected, "expected a packed weight of shape ", expected,
                ", got ", packed.sizes());
  const Dims sizes =
      result_sizes(input.sizes(), weight_size, bias, stride, padding, dilation, groups);
  const Dims ones{1, 1};
  OPSMITH_CHECK(method == kDirect || (stride == ones && dilation == ones), "method ", method,
                " allows no stride or dilation, got ", stride, " and ", dilation);
  OPSMITH_CHECK(!residual.defined() || broadcasts_to(residual.sizes(), sizes),
                "expected a residual that broadcasts to shape ", sizes, ", got ", residual.sizes());
  OPSMITH_CHECK_AS(Value, activation >= kIdentity && activation <= kGeluTanh, "unknown activation ",
                   activation);
  return {sizes, DType::Float32, channels_last_strides(sizes)};
}

}  // namespace opsmith
