// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor bitwise_right_shift(const Operand& self, const Operand& other);
Tensor bitwise_right_shift_(const Operand& self, const Operand& other);
Tensor bitwise_right_shift_out(const Tensor& out, const Operand& self, const Operand& other);

}  // namespace opsmith
