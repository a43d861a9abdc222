// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor add(const Operand& self, const Operand& other, const Scalar& alpha = 1);
Tensor add_(const Operand& self, const Operand& other, const Scalar& alpha = 1);
Tensor add_out(const Tensor& out, const Operand& self, const Operand& other, const Scalar& alpha = 1);

}  // namespace opsmith
