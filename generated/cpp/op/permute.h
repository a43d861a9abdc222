// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor permute(const Tensor& self, IntList dims);
Geometry permute_view(const Tensor& self, IntList dims);

}  // namespace opsmith
