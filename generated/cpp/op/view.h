// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor view(const Tensor& self, IntList size);
Geometry view_view(const Tensor& self, IntList size);

Tensor view(const Tensor& self, DType dtype);
Tensor view_composite(const Tensor& self, DType dtype);

}  // namespace opsmith
