// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor column_stack(TensorList tensors);
Tensor column_stack_out(const Tensor& out, TensorList tensors);
Tensor column_stack_composite(TensorList tensors);

}  // namespace opsmith
