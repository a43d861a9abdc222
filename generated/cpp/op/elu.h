// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor elu(const Tensor& self, const Scalar& alpha = 1, const Scalar& scale = 1, const Scalar& input_scale = 1);
Tensor elu_(const Tensor& self, const Scalar& alpha = 1, const Scalar& scale = 1, const Scalar& input_scale = 1);

}  // namespace opsmith
