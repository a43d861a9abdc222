// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor sub(const Operand& self, const Operand& other, const Scalar& alpha = 1);
Tensor sub_(const Operand& self, const Operand& other, const Scalar& alpha = 1);
Tensor sub_out(const Tensor& out, const Operand& self, const Operand& other, const Scalar& alpha = 1);
void sub_check(const Operand& self, const Operand& other, const Scalar& alpha);

}  // namespace opsmith
