// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor cos(const Tensor& self);
Tensor cos_(const Tensor& self);
Tensor cos_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
