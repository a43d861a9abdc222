// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor hardswish_backward(const Tensor& grad_output, const Tensor& self);

}  // namespace opsmith
