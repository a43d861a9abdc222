#include "op/_trunc_divide.h"
#include "op/any.h"
#include "op/floor_divide.h"
#include "op/fmod.h"
#include "op/remainder.h"
#include "ops/operators.h"

namespace opsmith {
namespace {

void check_divisor(const Tensor& self, const Tensor& other) {
  if (self.is_floating() || other.is_floating() || self.numel() == 0) return;
  if (self.device().is_meta() || other.device().is_meta()) return;
  if (!is_integer(result_type({self, other}))) return;  // Bools get their own error.
  const bool has_zero =
      other.numel() == 1 ? other.item().to_int() == 0 : any(other == 0).item().to_int();
  OPSMITH_CHECK(!has_zero, "ZeroDivisionError: integers cannot be divided by zero");
}

}  // namespace

void floor_divide_check(const Operand& self, const Operand& other) { check_divisor(self, other); }
void _trunc_divide_check(const Tensor& self, const Tensor& other) { check_divisor(self, other); }
void remainder_check(const Operand& self, const Operand& other) { check_divisor(self, other); }
void fmod_check(const Tensor& self, const Operand& other) { check_divisor(self, other); }

}  // namespace opsmith
