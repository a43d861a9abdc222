// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor fmod(const Tensor& self, const Operand& other);
Tensor fmod_(const Tensor& self, const Operand& other);
Tensor fmod_out(const Tensor& out, const Tensor& self, const Operand& other);
void fmod_check(const Tensor& self, const Operand& other);

}  // namespace opsmith
