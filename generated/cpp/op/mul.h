// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor mul(const Operand& self, const Operand& other);
Tensor mul_(const Operand& self, const Operand& other);
Tensor mul_out(const Tensor& out, const Operand& self, const Operand& other);

}  // namespace opsmith
