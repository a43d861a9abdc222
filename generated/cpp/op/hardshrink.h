// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor hardshrink(const Tensor& self, const Scalar& lambd = 0.5);
Tensor hardshrink_out(const Tensor& out, const Tensor& self, const Scalar& lambd = 0.5);

}  // namespace opsmith
