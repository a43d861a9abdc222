// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor tan(const Tensor& self);
Tensor tan_(const Tensor& self);
Tensor tan_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
