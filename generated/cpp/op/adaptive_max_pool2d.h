// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensors<2> adaptive_max_pool2d(const Tensor& self, IntList output_size);
Tensors<2> adaptive_max_pool2d_composite(const Tensor& self, IntList output_size);

}  // namespace opsmith
