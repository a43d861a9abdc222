// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor atanh(const Tensor& self);
Tensor atanh_(const Tensor& self);
Tensor atanh_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
