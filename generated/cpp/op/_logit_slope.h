// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _logit_slope(const Tensor& self, double eps);

}  // namespace opsmith
