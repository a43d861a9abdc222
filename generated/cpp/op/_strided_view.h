// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _strided_view(const Tensor& self, IntList size, IntList stride, int64_t offset);
Geometry _strided_view_view(const Tensor& self, IntList size, IntList stride, int64_t offset);

}  // namespace opsmith
