// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor atan(const Tensor& self);
Tensor atan_(const Tensor& self);
Tensor atan_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
