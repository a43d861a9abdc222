// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor copysign(const Tensor& self, const Operand& other);
Tensor copysign_(const Tensor& self, const Operand& other);
Tensor copysign_out(const Tensor& out, const Tensor& self, const Operand& other);

}  // namespace opsmith
