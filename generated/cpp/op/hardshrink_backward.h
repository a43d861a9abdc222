// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor hardshrink_backward(const Tensor& grad_out, const Tensor& self, const Scalar& lambd);

}  // namespace opsmith
