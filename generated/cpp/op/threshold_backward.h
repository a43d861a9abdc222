// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor threshold_backward(const Tensor& grad_output, const Tensor& self, const Scalar& threshold);

}  // namespace opsmith
