// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor copy_(const Tensor& self, const Operand& src, bool non_blocking = false);
Tensor copy__composite(const Tensor& self, const Operand& src, bool non_blocking);

}  // namespace opsmith
