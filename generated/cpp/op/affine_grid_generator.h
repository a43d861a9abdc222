// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor affine_grid_generator(const Tensor& theta, IntList size, bool align_corners);
Tensor affine_grid_generator_composite(const Tensor& theta, IntList size, bool align_corners);

}  // namespace opsmith
