// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _nan_to_num(const Tensor& self, double nan, double posinf, double neginf);

}  // namespace opsmith
