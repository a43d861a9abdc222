// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor heaviside(const Tensor& self, const Tensor& values);
Tensor heaviside_(const Tensor& self, const Tensor& values);
Tensor heaviside_out(const Tensor& out, const Tensor& self, const Tensor& values);
void heaviside_check(const Tensor& self, const Tensor& values);

}  // namespace opsmith
