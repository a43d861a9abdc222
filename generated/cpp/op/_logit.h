// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _logit(const Tensor& self, double eps);

}  // namespace opsmith
