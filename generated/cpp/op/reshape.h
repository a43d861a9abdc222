// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor reshape(const Tensor& self, IntList shape);
Tensor reshape_composite(const Tensor& self, IntList shape);

}  // namespace opsmith
