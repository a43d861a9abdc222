// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor asinh(const Tensor& self);
Tensor asinh_(const Tensor& self);
Tensor asinh_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
