// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor remainder(const Operand& self, const Operand& other);
Tensor remainder_(const Operand& self, const Operand& other);
Tensor remainder_out(const Tensor& out, const Operand& self, const Operand& other);
void remainder_check(const Operand& self, const Operand& other);

}  // namespace opsmith
