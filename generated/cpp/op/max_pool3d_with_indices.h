// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensors<2> max_pool3d_with_indices(const Tensor& self, IntList kernel_size, IntList stride = IntList(), IntList padding = {0, 0, 0}, IntList dilation = {1, 1, 1}, bool ceil_mode = false);
Tensors<2> max_pool3d_with_indices_composite(const Tensor& self, IntList kernel_size, IntList stride, IntList padding, IntList dilation, bool ceil_mode);

}  // namespace opsmith
