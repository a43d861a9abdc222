// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor trunc(const Tensor& self);
Tensor trunc_(const Tensor& self);
Tensor trunc_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
