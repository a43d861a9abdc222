// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor adaptive_avg_pool2d(const Tensor& self, IntList output_size);
Tensor adaptive_avg_pool2d_composite(const Tensor& self, IntList output_size);

}  // namespace opsmith
