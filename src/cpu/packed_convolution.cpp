#include "core/parallel.h"
#include "cpu/pixel_convolution.h"
#include "op/_pack_convolution.h"
#include "op/_packed_convolution.h"
#include "ops/layout.h"
#include "ops/transfer.h"

namespace opsmith {

using namespace conv;

int64_t convolution_method_cpu(IntList input_size, IntList weight_size, IntList output_size,
                               IntList stride, IntList padding, IntList dilation, int64_t groups) {
  const Problem p =
      problem_of(input_size, weight_size, output_size, stride, padding, dilation, groups);
  return fills_vectors(p) ? best_tile(p, false) : -1;
}

void _pack_convolution_cpu(const Tensor& out, const Tensor& weight, int64_t groups,
                           int64_t method) {
  Problem p{1, groups, weight.size(1), weight.size(0) / groups, {}};
  p.slides[1].taps = weight.size(2), p.slides[2].taps = weight.size(3);
  const Layer layer(p, method);
  if (layer.out % kPackedChannels) transfer(out, Scalar(0));
  pack_filters(layer, filters_of(weight, groups), nullptr, out.data<float>());
}

void _packed_convolution_cpu(const Tensor& out, const Tensor& input, const Tensor& packed,
                             const Tensor& bias, const Tensor& residual, int64_t activation,
                             double low, double high, IntList weight_size, IntList stride,
                             IntList padding, IntList dilation, int64_t groups, int64_t method) {
  const Layer layer(
      problem_of(input.sizes(), weight_size, out.sizes(), stride, padding, dilation, groups),
      method);
  const HostUnlock unlock(layer.work() > kWorkPerThread);
  const Tensor filters = as_contiguous(packed), offsets = as_contiguous(bias);
  Tensor addend = residual;
  if (addend.defined() &&
      !(addend.sizes() == out.sizes() && addend.is_contiguous(MemoryFormat::ChannelsLast))) {
    addend = Tensor::allocate(out.sizes(), out.strides(), DType::Float32);
    transfer(addend, residual);
  }
  const auto data = [](const Tensor& x) { return x.defined() ? x.data<float>() : nullptr; };
  const Epilogue epilogue{data(offsets), data(addend), activation, static_cast<float>(low),
                          static_cast<float>(high)};
  if (convolve_pixels(layer, Image(input), {data(filters), layer.depth()}, epilogue, Image(out)))
    return;
  const Layer direct(layer, kDirect);
  const Scratch<float> plain(packed_size(direct));
  untransform_filters(layer, data(filters), plain.data());
  convolve_pixels(direct, Image(input), {plain.data(), direct.depth()}, epilogue, Image(out));
}

}  // namespace opsmith
