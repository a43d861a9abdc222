// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor float_power(const Operand& self, const Operand& exponent);
Tensor float_power_(const Operand& self, const Operand& exponent);
Tensor float_power_out(const Tensor& out, const Operand& self, const Operand& exponent);
Tensor float_power_composite(const Operand& self, const Operand& exponent);

}  // namespace opsmith
