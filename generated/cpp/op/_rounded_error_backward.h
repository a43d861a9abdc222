// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _rounded_error_backward(const Tensor& grad_output, const Tensor& self, const Tensor& target, double knee, double divisor, double slope);

}  // namespace opsmith
