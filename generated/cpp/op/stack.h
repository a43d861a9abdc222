// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor stack(TensorList tensors, int64_t dim = 0);
Tensor stack_out(const Tensor& out, TensorList tensors, int64_t dim = 0);
Tensor stack_composite(TensorList tensors, int64_t dim);

}  // namespace opsmith
