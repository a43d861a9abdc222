#include "op/_isclose.h"
#include "op/all.h"
#include "op/allclose.h"
#include "op/equal.h"
#include "op/isclose.h"
#include "op/masked_fill.h"
#include "op/nonzero.h"
#include "op/unbind.h"
#include "op/unsqueeze.h"
#include "op/where.h"
#include "ops/operators.h"

namespace opsmith {

Tensor isclose_composite(const Tensor& self, const Tensor& other, double rtol, double atol,
                         bool equal_nan) {
  same_dtype({self, other});
  OPSMITH_CHECK(rtol >= 0 && atol >= 0, "rtol and atol must not be negative, got ", rtol, " and ",
                atol);
  if (self.is_floating()) return _isclose(self, other, rtol, atol, equal_nan);
  if (rtol == 0 && atol < 1) return self == other;  // Exact, even beyond 2^53.
  return _isclose(cast(self, DType::Float64), cast(other, DType::Float64), rtol, atol, false);
}

bool allclose_composite(const Tensor& self, const Tensor& other, double rtol, double atol,
                        bool equal_nan) {
  return all(isclose(self, other, rtol, atol, equal_nan)).item().to_int();
}

bool equal_composite(const Tensor& self, const Tensor& other) {
  if (self.is(other) && !self.is_floating()) return true;  // Only NaN differs from itself.
  if (!(self.sizes() == other.sizes())) return false;
  const auto same = [](const Tensor& a, const Tensor& b) { return all(a == b).item().to<bool>(); };
  if (self.dim() == 0 || !self.is_contiguous() || !other.is_contiguous()) return same(self, other);
  // In growing stretches, since tensors that differ usually do so early.
  for (int64_t start = 0, length = 64; start < self.numel(); start += length, length *= 4) {
    const auto stretch = [&](const Tensor& whole) {
      return whole.alias(
          {{std::min(length, whole.numel() - start)}, {1}, whole.storage_offset() + start});
    };
    if (!same(stretch(self), stretch(other))) return false;
  }
  return true;
}

TensorVector where_composite(const Tensor& condition) {
  return unbind(nonzero(condition.dim() ? condition : unsqueeze(condition, 0)), 1);
}

Tensor masked_fill_composite(const Tensor& self, const Tensor& mask, const Operand& value) {
  OPSMITH_CHECK(value.dim() == 0, "value must be a number or a 0-dim tensor, got shape ",
                value.sizes());
  if (value.is_number()) value.item().check_fits(self.dtype());
  return where(mask, cast(value, self.dtype()), self);
}

}  // namespace opsmith
