// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor atleast_2d(const Tensor& self);
Tensor atleast_2d_composite(const Tensor& self);

TensorVector atleast_2d(TensorList tensors);
TensorVector atleast_2d_composite(TensorList tensors);

}  // namespace opsmith
