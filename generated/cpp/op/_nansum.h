// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _nansum(const Tensor& self, OptionalIntList dim, bool keepdim, std::optional<DType> dtype);

}  // namespace opsmith
