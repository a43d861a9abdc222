// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _elu_backward(const Tensor& grad_output, const Tensor& self, const Scalar& alpha, const Scalar& scale, const Scalar& input_scale);

}  // namespace opsmith
