// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _gelu_erf(const Tensor& self);

}  // namespace opsmith
