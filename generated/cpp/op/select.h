// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor select(const Tensor& self, int64_t dim, int64_t index);
Geometry select_view(const Tensor& self, int64_t dim, int64_t index);

}  // namespace opsmith
