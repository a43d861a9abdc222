// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor exp2(const Tensor& self);
Tensor exp2_(const Tensor& self);
Tensor exp2_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
