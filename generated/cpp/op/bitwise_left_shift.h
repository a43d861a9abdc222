// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor bitwise_left_shift(const Operand& self, const Operand& other);
Tensor bitwise_left_shift_(const Operand& self, const Operand& other);
Tensor bitwise_left_shift_out(const Tensor& out, const Operand& self, const Operand& other);

}  // namespace opsmith
