// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _scale_gradient(const Tensor& self, const Tensor& factor);
Tensor _scale_gradient_composite(const Tensor& self, const Tensor& factor);

}  // namespace opsmith
