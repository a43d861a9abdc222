// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor avg_pool1d(const Tensor& self, IntList kernel_size, IntList stride = IntList(), IntList padding = {0}, bool ceil_mode = false, bool count_include_pad = true);
Tensor avg_pool1d_composite(const Tensor& self, IntList kernel_size, IntList stride, IntList padding, bool ceil_mode, bool count_include_pad);

}  // namespace opsmith
