// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor bitwise_or(const Operand& self, const Operand& other);
Tensor bitwise_or_(const Operand& self, const Operand& other);
Tensor bitwise_or_out(const Tensor& out, const Operand& self, const Operand& other);

}  // namespace opsmith
