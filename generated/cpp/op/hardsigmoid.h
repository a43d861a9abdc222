// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor hardsigmoid(const Tensor& self);
Tensor hardsigmoid_(const Tensor& self);

}  // namespace opsmith
