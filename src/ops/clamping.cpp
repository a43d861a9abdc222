#include <limits>

#include "op/_clamp.h"
#include "op/_nan_to_num.h"
#include "op/clamp.h"
#include "op/clamp_max.h"
#include "op/clamp_min.h"
#include "op/clone.h"
#include "op/heaviside.h"
#include "op/nan_to_num.h"

namespace opsmith {
namespace {

// A number beyond an integer dtype is harmless on the side where it never binds. On the other it
// would wrap around.
void check_bound(const Tensor& bound, DType dtype, bool is_lower) {
  if (!bound.is_number() || !is_integer(dtype)) return;
  const Scalar value = bound.item();
  if ((value.to_int() > 0) != is_lower) return;
  OPSMITH_CHECK(dtype != DType::UInt8 || value.to_int() >= 0, "value ", value,
                " cannot be converted to ", dtype, " without overflow");
  value.check_fits(dtype);
}

double largest_finite(DType dtype) {
  switch (dtype) {
    case DType::Float16: return 0x1.ffcp15;
    case DType::BFloat16: return 0x1.fep127;
    case DType::Float32: return std::numeric_limits<float>::max();
    default: return std::numeric_limits<double>::max();
  }
}

}  // namespace

void clamp_min_check(const Tensor& self, const Operand& min) {
  if (!self.is_floating()) check_bound(min, result_type({self, min}), true);
}

void clamp_max_check(const Tensor& self, const Operand& max) {
  if (!self.is_floating()) check_bound(max, result_type({self, max}), false);
}

Tensor clamp_composite(const Tensor& self, const Tensor& min, const Tensor& max) {
  OPSMITH_CHECK(min.defined() || max.defined(), "at least one of min and max must be given");
  if (!max.defined()) return clamp_min(self, min);
  if (!min.defined()) return clamp_max(self, max);
  if (!self.is_floating()) {
    const DType dtype = result_type({self, min, max});
    check_bound(min, dtype, true);
    check_bound(max, dtype, false);
  }
  return _clamp(self, min, max);
}

Tensor clamp_composite(const Tensor& self, std::optional<Scalar> min, std::optional<Scalar> max) {
  return clamp_composite(self, min ? Tensor::number(*min) : Tensor(),
                         max ? Tensor::number(*max) : Tensor());
}

Tensor nan_to_num_composite(const Tensor& self, std::optional<double> nan,
                            std::optional<double> posinf, std::optional<double> neginf) {
  if (!self.is_floating()) return clone(self);
  const double largest = largest_finite(self.dtype());
  return _nan_to_num(self, nan.value_or(0), posinf.value_or(largest), neginf.value_or(-largest));
}

void heaviside_check(const Tensor& self, const Tensor& values) { same_dtype({self, values}); }

}  // namespace opsmith
