// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor isclose(const Tensor& self, const Tensor& other, double rtol = 1e-05, double atol = 1e-08, bool equal_nan = false);
Tensor isclose_composite(const Tensor& self, const Tensor& other, double rtol, double atol, bool equal_nan);

}  // namespace opsmith
