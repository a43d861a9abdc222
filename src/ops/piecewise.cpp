#include "op/_hardtanh.h"
#include "op/_prelu.h"
#include "op/_threshold.h"
#include "op/hardtanh.h"
#include "op/prelu.h"
#include "op/reshape.h"
#include "op/softshrink.h"
#include "op/threshold.h"

namespace opsmith {
namespace {

// For an integer tensor, PyTorch drops a number's fraction.
Scalar suited(const Scalar& number, const Tensor& self) {
  if (!is_integer(self.dtype())) return number;
  number.check_fits(self.dtype());
  const int64_t whole = number.to_int();
  return self.dtype() == DType::UInt8 ? static_cast<uint8_t>(whole) : whole;
}

}  // namespace

Tensor hardtanh_composite(const Tensor& self, const Scalar& min_val, const Scalar& max_val) {
  OPSMITH_CHECK_AS(Value, !(min_val.to_double() > max_val.to_double()), "min_val ", min_val,
                   " cannot be greater than max_val ", max_val);
  OPSMITH_CHECK(self.dtype() != DType::UInt8 || min_val.to_double() > -1,
                "uint8 cannot take the negative limit ", min_val);
  return _hardtanh(self, suited(min_val, self), suited(max_val, self));
}

void softshrink_check(const Tensor&, const Scalar& lambd) {
  OPSMITH_CHECK(lambd.to_double() >= 0, "lambd must not be negative, got ", lambd);
}

Tensor threshold_composite(const Tensor& self, const Scalar& threshold, const Scalar& value) {
  return _threshold(self, suited(threshold, self), suited(value, self));
}

Tensor prelu_composite(const Tensor& self, const Tensor& weight) {
  same_dtype({self, weight});
  const int64_t channels = self.dim() > 1 ? self.size(1) : 1;
  OPSMITH_CHECK(weight.dim() <= 1 && (weight.numel() == 1 || weight.numel() == channels),
                "expected one weight, or one for each of the ", channels, " channels of shape ",
                self.sizes(), ", got shape ", weight.sizes());
  Dims sizes(self.dim(), 1);
  if (self.dim() > 1) sizes[1] = weight.numel();
  return _prelu(self, reshape(weight, sizes), self);
}

}  // namespace opsmith
