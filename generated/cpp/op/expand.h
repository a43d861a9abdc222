// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor expand(const Tensor& self, IntList size, bool implicit = false);
Geometry expand_view(const Tensor& self, IntList size, bool implicit);

}  // namespace opsmith
