#include <cmath>
#include <numbers>

#include "op/_convolution.h"
#include "op/_convolution_mode.h"
#include "op/_functional_embedding_bag.h"
#include "op/_native_multi_head_attention.h"
#include "op/_shape_as_tensor.h"
#include "op/_transformer_encoder_layer_fwd.h"
#include "op/_weight_norm.h"
#include "op/amax.h"
#include "op/amin.h"
#include "op/arange.h"
#include "op/batch_norm.h"
#include "op/constant_pad_nd.h"
#include "op/conv1d.h"
#include "op/conv2d.h"
#include "op/conv3d.h"
#include "op/convolution.h"
#include "op/cos.h"
#include "op/diagonal.h"
#include "op/embedding_bag.h"
#include "op/fill_.h"
#include "op/fill_diagonal_.h"
#include "op/flatten.h"
#include "op/frobenius_norm.h"
#include "op/gelu.h"
#include "op/group_norm.h"
#include "op/hamming_window.h"
#include "op/hann_window.h"
#include "op/layer_norm.h"
#include "op/leaky_relu.h"
#include "op/linalg_norm.h"
#include "op/linalg_vector_norm.h"
#include "op/linear.h"
#include "op/masked_fill.h"
#include "op/matmul.h"
#include "op/max_unpool2d.h"
#include "op/mean.h"
#include "op/narrow.h"
#include "op/native_batch_norm.h"
#include "op/native_group_norm.h"
#include "op/native_layer_norm.h"
#include "op/norm_except_dim.h"
#include "op/ones.h"
#include "op/pad.h"
#include "op/reflection_pad1d.h"
#include "op/reflection_pad2d.h"
#include "op/reflection_pad3d.h"
#include "op/relu.h"
#include "op/replication_pad1d.h"
#include "op/replication_pad2d.h"
#include "op/replication_pad3d.h"
#include "op/reshape.h"
#include "op/rrelu.h"
#include "op/rsqrt.h"
#include "op/scaled_dot_product_attention.h"
#include "op/scatter.h"
#include "op/sin.h"
#include "op/slice.h"
#include "op/softmax.h"
#include "op/stack.h"
#include "op/stft.h"
#include "op/transpose.h"
#include "op/unflatten.h"
#include "op/unfold.h"
#include "op/uniform_.h"
#include "op/unsqueeze.h"
#include "op/var_mean.h"
#include "op/zeros.h"
#include "ops/operators.h"

namespace opsmith {
namespace {

Tensor pad_dims(const Tensor& self, IntList padding, int64_t dims, std::string_view mode) {
  OPSMITH_CHECK(padding.size() == 2 * dims, "expected ", 2 * dims, " widths, got ", padding);
  return pad(self, padding, mode);
}

// The dims from `first` on, without `skipped`.
Dims dims_from(int64_t first, const Tensor& tensor, int64_t skipped = -1) {
  Dims dims;
  for (int64_t d = first; d < tensor.dim(); ++d)
    if (d != skipped) dims.push_back(d);
  return dims;
}

Tensors<3> with_moments(Tensor output, const Tensor& input, IntList dims, bool keep, double eps) {
  const auto [variance, average] = var_mean(input.alias(), dims, false, keep);
  return {std::move(output), average, rsqrt(variance + eps)};
}

}  // namespace

Tensor _convolution_composite(const Tensor& input, const Tensor& weight, const Tensor& bias,
                              IntList stride, IntList padding, IntList dilation, bool transposed,
                              IntList output_padding, int64_t groups, bool, bool, bool, bool) {
  return convolution(input, weight, bias, stride, padding, dilation, transposed, output_padding,
                     groups);
}

Tensor _convolution_mode_composite(const Tensor& input, const Tensor& weight, const Tensor& bias,
                                   IntList stride, std::string_view padding, IntList dilation,
                                   int64_t groups) {
  switch (weight.dim()) {
    case 3: return conv1d(input, weight, bias, stride, padding, dilation, groups);
    case 4: return conv2d(input, weight, bias, stride, padding, dilation, groups);
    default: return conv3d(input, weight, bias, stride, padding, dilation, groups);
  }
}

Tensor reflection_pad1d_composite(const Tensor& self, IntList padding) {
  return pad_dims(self, padding, 1, "reflect");
}
Tensor reflection_pad2d_composite(const Tensor& self, IntList padding) {
  return pad_dims(self, padding, 2, "reflect");
}
Tensor reflection_pad3d_composite(const Tensor& self, IntList padding) {
  return pad_dims(self, padding, 3, "reflect");
}
Tensor replication_pad1d_composite(const Tensor& self, IntList padding) {
  return pad_dims(self, padding, 1, "replicate");
}
Tensor replication_pad2d_composite(const Tensor& self, IntList padding) {
  return pad_dims(self, padding, 2, "replicate");
}
Tensor replication_pad3d_composite(const Tensor& self, IntList padding) {
  return pad_dims(self, padding, 3, "replicate");
}

Tensors<3> native_layer_norm_composite(const Tensor& input, IntList normalized_shape,
                                       const Tensor& weight, const Tensor& bias, double eps) {
  Tensor output = layer_norm(input, normalized_shape, weight, bias, eps);
  return with_moments(output, input, dims_from(input.dim() - normalized_shape.size(), input), true,
                      eps);
}

Tensors<3> native_group_norm_composite(const Tensor& input, const Tensor& weight,
                                       const Tensor& bias, int64_t N, int64_t C, int64_t HxW,
                                       int64_t group, double eps) {
  const Tensor output = group_norm(reshape(input, {N, C, HxW}), group, weight, bias, eps);
  return with_moments(reshape(output, input.sizes()), reshape(input, {N, group, C / group * HxW}),
                      {2}, false, eps);
}

Tensors<3> native_batch_norm_composite(const Tensor& input, const Tensor& weight,
                                       const Tensor& bias, const Tensor& running_mean,
                                       const Tensor& running_var, bool training, double momentum,
                                       double eps) {
  const Tensor output =
      batch_norm(input, weight, bias, running_mean, running_var, training, momentum, eps, false);
  if (training) return with_moments(output, input, dims_from(0, input, 1), false, eps);
  return {output, zeros({0}, input.options()), zeros({0}, input.options())};
}

Tensor norm_except_dim_composite(const Tensor& v, int64_t pow, int64_t dim) {
  if (dim == -1) return linalg_vector_norm(v, pow);
  const Dims dims = dims_from(0, v, wrap_dim(dim, v.dim()));
  return dims.empty() ? linalg_vector_norm(unsqueeze(v, -1), pow, {-1})
                      : linalg_vector_norm(v, pow, dims, true);
}

Tensor _weight_norm_composite(const Tensor& v, const Tensor& g, int64_t dim) {
  return v * (g / norm_except_dim(v, 2, dim));
}

Tensor frobenius_norm_composite(const Tensor& self, IntList dim, bool keepdim) {
  return linalg_vector_norm(self, 2, dim, keepdim);
}

Tensor linalg_norm_composite(const Tensor& self, std::optional<Scalar> ord, OptionalIntList dim,
                             bool keepdim, std::optional<DType> dtype) {
  const Dims dims = dim.has_value() ? Dims(dim) : dims_from(0, self);
  if (!ord || dims.size() == 1)
    return linalg_vector_norm(self, ord.value_or(2), dim, keepdim, dtype);
  OPSMITH_CHECK(dims.size() == 2, "an order needs one or two dims, got ", IntList(dims));
  const double order = ord->to_double();
  OPSMITH_CHECK_AS(NotImplemented, std::abs(order) == 1 || std::isinf(order),
                   "a matrix norm's order must be 1, -1, inf or -inf, got ", order);
  const Tensor sums = linalg_vector_norm(self, 1, {dims[std::isinf(order)]}, true, dtype);
  return order > 0 ? amax(sums, dims, keepdim) : amin(sums, dims, keepdim);
}

Tensors<4> embedding_bag_composite(const Tensor& weight, const Tensor& indices,
                                   const Tensor& offsets, bool scale_grad_by_freq, int64_t mode,
                                   bool sparse, const Tensor& per_sample_weights,
                                   bool include_last_offset, std::optional<int64_t> padding_idx) {
  constexpr std::string_view kModes[] = {"sum", "mean", "max"};
  const auto unused = [&] { return zeros({0}, indices.options()); };
  return {
      _functional_embedding_bag(indices, weight, offsets, {}, 2, scale_grad_by_freq, kModes[mode],
                                sparse, per_sample_weights, include_last_offset, padding_idx),
      unused(), unused(), unused()};
}

Tensors<2> _native_multi_head_attention_composite(const Tensor& query, const Tensor& key,
                                                  const Tensor& value, int64_t embed_dim,
                                                  int64_t num_head, const Tensor& qkv_weight,
                                                  const Tensor& qkv_bias, const Tensor& proj_weight,
                                                  const Tensor& proj_bias, const Tensor& mask,
                                                  bool need_weights, bool average_attn_weights,
                                                  std::optional<int64_t> mask_type) {
  OPSMITH_CHECK(query.dim() == 3 && query.size(2) == embed_dim && key.dim() == 3 &&
                    key.sizes() == value.sizes(),
                "expected inputs of shape [batch, length, ", embed_dim, "], got ", query.sizes(),
                ", ", key.sizes(), " and ", value.sizes());
  OPSMITH_CHECK(num_head > 0 && embed_dim % num_head == 0, num_head,
                " heads do not divide embed_dim ", embed_dim);
  const Tensor joint =
      query.is(key) && key.is(value) ? linear(query, qkv_weight, qkv_bias) : Tensor();
  const auto heads = [&](const Tensor& input, int64_t part) {
    const auto own = [&](const Tensor& all, int64_t dim) {
      return narrow(all, dim, part * embed_dim, embed_dim);
    };
    const Tensor projected =
        joint.defined() ? own(joint, 2) : linear(input, own(qkv_weight, 0), own(qkv_bias, 0));
    return transpose(unflatten(projected, 2, {num_head, embed_dim / num_head}), 1, 2);
  };
  const Tensor q = heads(query, 0), k = heads(key, 1), v = heads(value, 2);
  Tensor barred = cast(mask, DType::Bool), weights, mixed;
  if (mask.defined() && mask_type == 1 && mask.dim() == 2)
    barred = unsqueeze(unsqueeze(barred, 1), 1);
  if (need_weights) {
    const Tensor scores = matmul(q / std::sqrt(double(q.size(3))), transpose(k, 2, 3));
    weights = softmax(mask.defined() ? masked_fill(scores, barred, -HUGE_VAL) : scores, -1);
    mixed = matmul(weights, v);
    if (average_attn_weights) weights = mean(weights, OptionalIntList{1});
  } else {
    mixed = scaled_dot_product_attention(q, k, v, mask.defined() ? ~barred : barred);
  }
  return {linear(flatten(transpose(mixed, 1, 2), 2), proj_weight, proj_bias), weights};
}

Tensor _transformer_encoder_layer_fwd_composite(
    const Tensor& src, int64_t embed_dim, int64_t num_heads, const Tensor& qkv_weight,
    const Tensor& qkv_bias, const Tensor& proj_weight, const Tensor& proj_bias, bool use_gelu,
    bool norm_first, double eps, const Tensor& norm_weight_1, const Tensor& norm_bias_1,
    const Tensor& norm_weight_2, const Tensor& norm_bias_2, const Tensor& ffn_weight_1,
    const Tensor& ffn_bias_1, const Tensor& ffn_weight_2, const Tensor& ffn_bias_2,
    const Tensor& mask, std::optional<int64_t> mask_type) {
  const auto residual = [&](const Tensor& x, const Tensor& weight, const Tensor& bias,
                            FunctionRef<Tensor(const Tensor&)> block) {
    return norm_first ? x + block(layer_norm(x, {embed_dim}, weight, bias, eps))
                      : layer_norm(x + block(x), {embed_dim}, weight, bias, eps);
  };
  const Tensor attended = residual(src, norm_weight_1, norm_bias_1, [&](const Tensor& x) {
    return _native_multi_head_attention(x, x, x, embed_dim, num_heads, qkv_weight, qkv_bias,
                                        proj_weight, proj_bias, mask, false, false, mask_type)[0];
  });
  return residual(attended, norm_weight_2, norm_bias_2, [&](const Tensor& x) {
    const Tensor hidden = linear(x, ffn_weight_1, ffn_bias_1);
    return linear(use_gelu ? gelu(hidden) : relu(hidden), ffn_weight_2, ffn_bias_2);
  });
}

Tensor hamming_window_composite(int64_t window_length, bool periodic, double alpha, double beta,
                                const Options& options) {
  const DType dtype = options.dtype.value_or(default_dtype());
  if (!is_floating(dtype)) unsupported(dtype);
  if (window_length <= 1) return ones({window_length}, options);
  const double step = 2 * std::numbers::pi / (window_length - !periodic);
  const Tensor positions = arange(window_length, Options{DType::Float64, options.device});
  return cast(alpha - beta * cos(positions * step), dtype);
}

Tensor hann_window_composite(int64_t window_length, bool periodic, const Options& options) {
  return hamming_window(window_length, periodic, 0.5, 0.5, options);
}

// One product with the windowed basis: at the frame lengths of speech, the GEMM is fast enough.
Tensor stft_composite(const Tensor& self, int64_t n_fft, std::optional<int64_t> hop_length,
                      std::optional<int64_t> win_length, const Tensor& window, bool normalized,
                      std::optional<bool> onesided, std::optional<bool> return_complex,
                      std::optional<bool> align_to_window) {
  OPSMITH_CHECK_AS(NotImplemented, return_complex != true,
                   "there are no complex tensors; use return_complex=False");
  OPSMITH_CHECK_AS(NotImplemented, align_to_window != true, "align_to_window is not supported");
  const int64_t hop = hop_length.value_or(n_fft / 4), width = win_length.value_or(n_fft);
  OPSMITH_CHECK((self.dim() == 1 || self.dim() == 2) && self.is_floating(),
                "expected a floating-point signal of 1 or 2 dims, got ", self.dtype(),
                self.sizes());
  OPSMITH_CHECK(hop > 0 && width > 0 && width <= n_fft && n_fft <= self.size(-1),
                "expected hop_length > 0 and 0 < win_length <= n_fft <= length, got ", hop, ", ",
                width, ", ", n_fft, " and ", self.size(-1));
  OPSMITH_CHECK(!window.defined() || window.sizes() == IntList({width}), "expected a window of ",
                width, " elements, got shape ", window.sizes());
  const Options exact{DType::Float64, self.device()};
  const int64_t bins = onesided.value_or(true) ? n_fft / 2 + 1 : n_fft, left = (n_fft - width) / 2;
  const Tensor angles =
      unsqueeze(arange(bins, exact) * (-2 * std::numbers::pi / n_fft), 1) * arange(n_fft, exact);
  const Tensor taper = constant_pad_nd(window.defined() ? window : ones({width}, exact),
                                       {left, n_fft - width - left});
  const Tensor basis = flatten(stack({cos(angles), sin(angles)}, 1), 0, 1) *
                       (taper / (normalized ? std::sqrt(double(n_fft)) : 1.0));
  const Tensor spectra = linear(unfold(self, -1, n_fft, hop), cast(basis, self.dtype()));
  return transpose(unflatten(spectra, -1, {bins, 2}), -3, -2);
}

Tensor rrelu_composite(const Tensor& self, const Scalar& lower, const Scalar& upper, bool training,
                       Generator* generator) {
  const double low = lower.to_double(), high = upper.to_double();
  OPSMITH_CHECK(low <= high, "lower must not exceed upper, got ", low, " and ", high);
  if (!training) return leaky_relu(self, (low + high) / 2);
  return self * masked_fill(uniform_(zeros(self.sizes(), self.options()), low, high, generator),
                            self > 0, 1);
}

Tensor max_unpool2d_composite(const Tensor& self, const Tensor& indices, IntList output_size) {
  OPSMITH_CHECK((self.dim() == 3 || self.dim() == 4) && indices.sizes() == self.sizes() &&
                    output_size.size() == 2,
                "expected an input and indices of one shape with 3 or 4 dims, and two sizes, got ",
                self.sizes(), ", ", indices.sizes(), " and ", output_size);
  Dims sizes(self.sizes().first(self.dim() - 2));
  sizes.push_back(checked_numel(output_size));
  const Tensor planes =
      scatter(zeros(sizes, self.options()), -1, flatten(indices, -2), flatten(self, -2));
  return unflatten(planes, -1, output_size);
}

Tensor _shape_as_tensor_composite(const Tensor& self) {
  Tensor sizes = Tensor::allocate({self.dim()}, DType::Int64);
  for (int64_t d = 0; d < self.dim(); ++d) sizes.data<int64_t>()[d] = self.size(d);
  return sizes;
}

Tensor fill_diagonal__composite(const Tensor& self, const Scalar& fill_value, bool wrap) {
  OPSMITH_CHECK(
      self.dim() == 2 || (self.dim() > 2 && self.sizes() == Dims(self.dim(), self.size(0))),
      "expected a matrix, or more dims of one size, got shape ", self.sizes());
  int64_t wrapped_rows = 0;
  if (wrap && self.size(0) > self.size(1)) {
    const int64_t period = self.size(1) + 1, blocks = self.size(0) / period;
    wrapped_rows = blocks * period;
    fill_(diagonal(unflatten(slice(self, 0, 0, wrapped_rows), 0, {blocks, period}), 0, 1, 2),
          fill_value);
  }
  Tensor line = slice(self, 0, wrapped_rows);
  while (line.dim() > 1) line = diagonal(line, 0, -2, -1);
  fill_(line, fill_value);
  return self;
}

}  // namespace opsmith
