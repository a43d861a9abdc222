// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor index(const Tensor& self, TensorList indices);
Tensor index_composite(const Tensor& self, TensorList indices);

}  // namespace opsmith
