// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor hstack(TensorList tensors);
Tensor hstack_out(const Tensor& out, TensorList tensors);
Tensor hstack_composite(TensorList tensors);

}  // namespace opsmith
