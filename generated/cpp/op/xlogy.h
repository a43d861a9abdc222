// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor xlogy(const Operand& self, const Operand& other);
Tensor xlogy_(const Operand& self, const Operand& other);
Tensor xlogy_out(const Tensor& out, const Operand& self, const Operand& other);

}  // namespace opsmith
