// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

TensorVector nonzero_numpy(const Tensor& self);
TensorVector nonzero_numpy_composite(const Tensor& self);

}  // namespace opsmith
