// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor rad2deg(const Tensor& self);
Tensor rad2deg_(const Tensor& self);
Tensor rad2deg_out(const Tensor& out, const Tensor& self);
Tensor rad2deg_composite(const Tensor& self);

}  // namespace opsmith
