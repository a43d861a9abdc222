// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor atleast_3d(const Tensor& self);
Tensor atleast_3d_composite(const Tensor& self);

TensorVector atleast_3d(TensorList tensors);
TensorVector atleast_3d_composite(TensorList tensors);

}  // namespace opsmith
