// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor floor_divide(const Operand& self, const Operand& other);
Tensor floor_divide_(const Operand& self, const Operand& other);
Tensor floor_divide_out(const Tensor& out, const Operand& self, const Operand& other);
void floor_divide_check(const Operand& self, const Operand& other);

}  // namespace opsmith
