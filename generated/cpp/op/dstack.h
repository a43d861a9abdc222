// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor dstack(TensorList tensors);
Tensor dstack_out(const Tensor& out, TensorList tensors);
Tensor dstack_composite(TensorList tensors);

}  // namespace opsmith
