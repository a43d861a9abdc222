// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _isclose(const Tensor& self, const Tensor& other, double rtol, double atol, bool equal_nan);

}  // namespace opsmith
