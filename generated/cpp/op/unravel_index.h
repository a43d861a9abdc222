// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

TensorVector unravel_index(const Tensor& indices, IntList shape);
TensorVector unravel_index_composite(const Tensor& indices, IntList shape);

}  // namespace opsmith
