// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor atleast_1d(const Tensor& self);
Tensor atleast_1d_composite(const Tensor& self);

TensorVector atleast_1d(TensorList tensors);
TensorVector atleast_1d_composite(TensorList tensors);

}  // namespace opsmith
