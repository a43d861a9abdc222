// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _unravel(const Tensor& indices, IntList shape);
TensorSpec _unravel_shape(const Tensor& indices, IntList shape);
void _unravel_cpu(const Tensor& out, const Tensor& indices, IntList shape);

}  // namespace opsmith
