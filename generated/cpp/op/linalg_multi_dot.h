// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor linalg_multi_dot(TensorList tensors);
Tensor linalg_multi_dot_out(const Tensor& out, TensorList tensors);
Tensor linalg_multi_dot_composite(TensorList tensors);

}  // namespace opsmith
