// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor unfold(const Tensor& self, int64_t dimension, int64_t size, int64_t step);
Geometry unfold_view(const Tensor& self, int64_t dimension, int64_t size, int64_t step);

}  // namespace opsmith
