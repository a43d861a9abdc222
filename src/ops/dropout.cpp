#include "ops/dropout.h"

#include "op/alpha_dropout.h"
#include "op/bernoulli_.h"
#include "op/dropout.h"
#include "op/dropout1d.h"
#include "op/dropout2d.h"
#include "op/dropout3d.h"
#include "op/feature_alpha_dropout.h"
#include "op/feature_dropout.h"
#include "op/native_dropout.h"
#include "op/native_dropout_backward.h"
#include "ops/operators.h"

namespace opsmith {
namespace {

void check_probability(double p) {
  OPSMITH_CHECK_AS(Value, p >= 0 && p <= 1, "dropout probability has to be between 0 and 1, got ",
                   p);
}

bool drops_nothing(const Tensor& input, double p, bool train) {
  check_probability(p);
  if (!train || p == 0 || input.numel() == 0) return true;
  if (!input.is_floating()) unsupported(input.dtype());
  return false;
}

// One draw for each position in the `leading` dims, shaped to broadcast over the others.
Tensor kept_mask(const Tensor& input, int64_t leading, double p, DType dtype) {
  OPSMITH_CHECK(input.dim() >= leading, "expected at least ", leading, " dimensions, got shape ",
                input.sizes());
  Dims sizes = input.sizes().first(leading);
  sizes.resize(input.dim(), 1);
  return bernoulli_(Tensor::allocate(sizes, dtype, input.device()), 1 - p, nullptr);
}

Tensor drop_channels(const Tensor& input, int64_t leading, double p, bool train) {
  if (drops_nothing(input, p, train)) return input;
  return native_dropout_backward(input, kept_mask(input, leading, p, DType::Bool),
                                 dropout_scale(p, true));
}

// A dropped element takes SELU's lower limit, and an affine map then restores the two moments.
Tensor drop_to_saturation(const Tensor& input, int64_t leading, double p, bool train) {
  if (drops_nothing(input, p, train)) return input;
  constexpr double kLimit = -1.7580993408473766;
  const double scale = p == 1 ? 0 : 1 / std::sqrt((1 - p) * (1 + p * kLimit * kLimit));
  const Tensor kept = kept_mask(input, leading, p, widened(input.dtype()));
  return cast(widen(input) * (kept * scale) + ((1 - p) - kept) * (kLimit * scale), input.dtype());
}

}  // namespace

Tensor dropout_composite(const Tensor& input, double p, bool train) {
  return drops_nothing(input, p, train) ? input : native_dropout(input, p, true)[0];
}

TensorSpecs<2> native_dropout_shape(const Tensor& input, double p, std::optional<bool>) {
  check_probability(p);
  if (!input.is_floating()) unsupported(input.dtype());
  const Dims strides = strides_like(input, MemoryFormat::Preserve);
  return {{{input.sizes(), input.dtype(), strides}, {input.sizes(), DType::Bool, strides}}};
}

Tensor feature_dropout_composite(const Tensor& input, double p, bool train) {
  return drop_channels(input, 2, p, train);
}

Tensor dropout1d_composite(const Tensor& input, double p, bool training) {
  OPSMITH_CHECK(input.dim() == 2 || input.dim() == 3, "expected 2 or 3 dimensions, got shape ",
                input.sizes());
  return drop_channels(input, input.dim() - 1, p, training);
}

Tensor dropout2d_composite(const Tensor& input, double p, bool training) {
  return drop_channels(input, 2, p, training);
}

Tensor dropout3d_composite(const Tensor& input, double p, bool training) {
  return drop_channels(input, input.dim() == 5 ? 2 : 1, p, training);
}

Tensor alpha_dropout_composite(const Tensor& input, double p, bool train) {
  return drop_to_saturation(input, input.dim(), p, train);
}

Tensor feature_alpha_dropout_composite(const Tensor& input, double p, bool train) {
  return drop_to_saturation(input, 2, p, train);
}

}  // namespace opsmith
