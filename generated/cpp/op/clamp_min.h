// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor clamp_min(const Tensor& self, const Operand& min);
Tensor clamp_min_(const Tensor& self, const Operand& min);
Tensor clamp_min_out(const Tensor& out, const Tensor& self, const Operand& min);
void clamp_min_check(const Tensor& self, const Operand& min);

}  // namespace opsmith
