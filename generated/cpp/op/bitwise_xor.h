// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor bitwise_xor(const Operand& self, const Operand& other);
Tensor bitwise_xor_(const Operand& self, const Operand& other);
Tensor bitwise_xor_out(const Tensor& out, const Operand& self, const Operand& other);

}  // namespace opsmith
