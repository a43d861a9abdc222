// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _round_scaled(const Tensor& self, double scale, bool coarse);

}  // namespace opsmith
