// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor expm1(const Tensor& self);
Tensor expm1_(const Tensor& self);
Tensor expm1_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
