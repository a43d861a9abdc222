// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

TensorVector broadcast_tensors(TensorList tensors);
TensorVector broadcast_tensors_composite(TensorList tensors);

}  // namespace opsmith
