// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor hypot(const Tensor& self, const Tensor& other);
Tensor hypot_(const Tensor& self, const Tensor& other);
Tensor hypot_out(const Tensor& out, const Tensor& self, const Tensor& other);

}  // namespace opsmith
