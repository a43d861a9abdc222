// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor adjoint(const Tensor& self);
Tensor adjoint_composite(const Tensor& self);

}  // namespace opsmith
