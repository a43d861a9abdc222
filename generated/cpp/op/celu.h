// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor celu(const Tensor& self, const Scalar& alpha = 1.0);
Tensor celu_(const Tensor& self, const Scalar& alpha = 1.0);
Tensor celu_composite(const Tensor& self, const Scalar& alpha);

}  // namespace opsmith
