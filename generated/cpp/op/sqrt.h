// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor sqrt(const Tensor& self);
Tensor sqrt_(const Tensor& self);
Tensor sqrt_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
