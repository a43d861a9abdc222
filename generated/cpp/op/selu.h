// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor selu(const Tensor& self);
Tensor selu_(const Tensor& self);
Tensor selu_composite(const Tensor& self);

}  // namespace opsmith
