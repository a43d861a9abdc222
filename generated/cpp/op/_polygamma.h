// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _polygamma(const Tensor& self, int64_t n);

}  // namespace opsmith
