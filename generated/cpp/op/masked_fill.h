// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor masked_fill(const Tensor& self, const Tensor& mask, const Operand& value);
Tensor masked_fill_(const Tensor& self, const Tensor& mask, const Operand& value);
Tensor masked_fill_composite(const Tensor& self, const Tensor& mask, const Operand& value);

}  // namespace opsmith
