// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor where(const Tensor& condition, const Operand& self, const Operand& other);
Tensor where_out(const Tensor& out, const Tensor& condition, const Operand& self, const Operand& other);

TensorVector where(const Tensor& condition);
TensorVector where_composite(const Tensor& condition);

}  // namespace opsmith
