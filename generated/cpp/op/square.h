// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor square(const Tensor& self);
Tensor square_(const Tensor& self);
Tensor square_out(const Tensor& out, const Tensor& self);
Tensor square_composite(const Tensor& self);

}  // namespace opsmith
