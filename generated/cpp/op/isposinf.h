// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor isposinf(const Tensor& self);
Tensor isposinf_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
