// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor max_pool2d(const Tensor& self, IntList kernel_size, IntList stride = IntList(), IntList padding = {0, 0}, IntList dilation = {1, 1}, bool ceil_mode = false);
Tensor max_pool2d_composite(const Tensor& self, IntList kernel_size, IntList stride, IntList padding, IntList dilation, bool ceil_mode);

}  // namespace opsmith
