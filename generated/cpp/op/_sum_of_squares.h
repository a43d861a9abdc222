// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _sum_of_squares(const Tensor& self, OptionalIntList dim, bool keepdim);

}  // namespace opsmith
