// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _prelu(const Tensor& self, const Tensor& slope, const Tensor& selector);

}  // namespace opsmith
