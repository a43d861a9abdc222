// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor silu(const Tensor& self);
Tensor silu_(const Tensor& self);

}  // namespace opsmith
