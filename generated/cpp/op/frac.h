// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor frac(const Tensor& self);
Tensor frac_(const Tensor& self);
Tensor frac_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
