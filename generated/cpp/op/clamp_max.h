// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor clamp_max(const Tensor& self, const Operand& max);
Tensor clamp_max_(const Tensor& self, const Operand& max);
Tensor clamp_max_out(const Tensor& out, const Tensor& self, const Operand& max);
void clamp_max_check(const Tensor& self, const Operand& max);

}  // namespace opsmith
