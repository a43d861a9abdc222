// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _clamp(const Tensor& self, const Tensor& min, const Tensor& max);

}  // namespace opsmith
