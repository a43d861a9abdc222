// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor abs(const Tensor& self);
Tensor abs_(const Tensor& self);
Tensor abs_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
