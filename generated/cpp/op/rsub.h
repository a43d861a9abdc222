// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor rsub(const Tensor& self, const Operand& other, const Scalar& alpha = 1);
Tensor rsub_composite(const Tensor& self, const Operand& other, const Scalar& alpha);

}  // namespace opsmith
