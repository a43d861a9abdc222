// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor vstack(TensorList tensors);
Tensor vstack_out(const Tensor& out, TensorList tensors);
Tensor vstack_composite(TensorList tensors);

}  // namespace opsmith
