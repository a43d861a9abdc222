// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor softshrink(const Tensor& self, const Scalar& lambd = 0.5);
void softshrink_check(const Tensor& self, const Scalar& lambd);

}  // namespace opsmith
