// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor cartesian_prod(TensorList tensors);
Tensor cartesian_prod_composite(TensorList tensors);

}  // namespace opsmith
