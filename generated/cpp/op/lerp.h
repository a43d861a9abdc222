// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor lerp(const Tensor& self, const Tensor& end, const Operand& weight);
Tensor lerp_(const Tensor& self, const Tensor& end, const Operand& weight);
Tensor lerp_out(const Tensor& out, const Tensor& self, const Tensor& end, const Operand& weight);
void lerp_check(const Tensor& self, const Tensor& end, const Operand& weight);

}  // namespace opsmith
