// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor block_diag(TensorList tensors);
Tensor block_diag_composite(TensorList tensors);

}  // namespace opsmith
