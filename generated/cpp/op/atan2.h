// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor atan2(const Tensor& self, const Tensor& other);
Tensor atan2_(const Tensor& self, const Tensor& other);
Tensor atan2_out(const Tensor& out, const Tensor& self, const Tensor& other);

}  // namespace opsmith
