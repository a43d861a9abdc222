// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor softplus(const Tensor& self, const Scalar& beta = 1, const Scalar& threshold = 20);

}  // namespace opsmith
