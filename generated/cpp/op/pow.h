// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor pow(const Operand& self, const Operand& exponent);
Tensor pow_(const Operand& self, const Operand& exponent);
Tensor pow_out(const Tensor& out, const Operand& self, const Operand& exponent);
Tensor pow_composite(const Operand& self, const Operand& exponent);

}  // namespace opsmith
