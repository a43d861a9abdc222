// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor rsqrt(const Tensor& self);
Tensor rsqrt_(const Tensor& self);
Tensor rsqrt_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
