#include "ops/arithmetic.h"
#include "op/_pow.h"
#include "op/_trunc_divide.h"
#include "op/addcdiv.h"
#include "op/clone.h"
#include "op/div.h"
#include "op/float_power.h"
#include "op/floor_divide.h"
#include "op/lerp.h"
#include "op/log.h"
#include "op/ones_like.h"
#include "op/positive.h"
#include "op/pow.h"
#include "op/reciprocal.h"
#include "op/rsqrt.h"
#include "op/rsub.h"
#include "op/sqrt.h"
#include "op/square.h"
#include "op/sub.h"
#include "op/where.h"
#include "op/zeros_like.h"
#include "ops/operators.h"

namespace opsmith {

void sub_check(const Operand& self, const Operand& other, const Scalar&) {
  OPSMITH_CHECK_AS(NotImplemented, self.dtype() != DType::Bool && other.dtype() != DType::Bool,
                   "bools cannot be subtracted; use ^ for two masks, or ~ to invert one");
}

Tensor rsub_composite(const Tensor& self, const Operand& other, const Scalar& alpha) {
  return sub(other, self, alpha);
}

Tensor div_composite(const Operand& self, const Operand& other,
                     std::optional<std::string_view> rounding_mode) {
  if (!rounding_mode) return div(self, other);
  return *rounding_mode == "floor" ? floor_divide(self, other) : _trunc_divide(self, other);
}

void addcdiv_check(const Tensor&, const Tensor& tensor1, const Tensor& tensor2, const Scalar&) {
  OPSMITH_CHECK(tensor1.is_floating() || tensor2.is_floating(),
                "tensor1 or tensor2 must be floating, got ", tensor1.dtype(), " and ",
                tensor2.dtype(), "; for integers, use div with a rounding_mode");
}

void lerp_check(const Tensor& self, const Tensor& end, const Operand& weight) {
  same_dtype({self, end, weight.dim() ? weight : self});
}

Tensor positive_composite(const Tensor& self) {
  OPSMITH_CHECK(self.dtype() != DType::Bool, "bools have no sign");
  return self;
}

Tensor pow_composite(const Operand& self, const Operand& exponent) {
  const DType dtype = result_type({self, exponent});
  if (exponent.is_number() && !self.is_number()) {
    // The common powers are many times cheaper than the general case.
    const double power = exponent.item().to_double();
    OPSMITH_CHECK(is_floating(dtype) || power >= 0,
                  "integers to negative integer powers are not allowed, got ", power);
    const Tensor base = cast(self, dtype);
    if (power == 0) return ones_like(base);
    if (power == 1) return clone(base);
    if (power == 2 || dtype == DType::Bool) return base * base;
    if (power == 0.5) return sqrt(base);
    if (power == -0.5) return rsqrt(base);
    if (power == -1) return reciprocal(base);
    if (power == -2 && !is_half(dtype)) return reciprocal(base * base);
    if (power == 3 && !is_half(dtype)) return base * base * base;
  }
  return _pow(self, exponent);
}

Tensor pow_base_gradient(const Tensor& grad, const Tensor& base, const Tensor& exponent) {
  if (exponent.is_number()) {
    const double power = exponent.item().to_double();
    return power == 0 ? zeros_like(grad)
                      : grad * (power == 2 ? base : pow(base, power - 1)) * power;
  }
  const Tensor power = cast(exponent, grad.dtype());
  return where(power == 0, 0, grad * (power * pow(base, power - 1)));
}

Tensor pow_exponent_gradient(const Tensor& grad, const Tensor& base, const Tensor& exponent,
                             const Tensor& result) {
  // 0^x is flat for x > 0, where the formula would give 0 * -inf.
  return grad * where((base == 0) & (exponent >= 0), 0, result * log(cast(base, result.dtype())));
}

Tensor float_power_composite(const Operand& self, const Operand& exponent) {
  const Tensor base = cast(self, DType::Float64);
  return exponent.is_number() ? pow(base, exponent) : pow(base, cast(exponent, DType::Float64));
}

Tensor square_composite(const Tensor& self) { return pow(self, 2); }

Tensor winner_gradient(const Tensor& grad, const Tensor& lost, const Tensor& tied) {
  return where(lost, 0, where(tied, grad / 2, grad));
}

}  // namespace opsmith
