// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _row_order(const Tensor& self);
TensorSpec _row_order_shape(const Tensor& self);
void _row_order_cpu(const Tensor& out, const Tensor& self);

}  // namespace opsmith
