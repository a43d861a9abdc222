// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor deg2rad(const Tensor& self);
Tensor deg2rad_(const Tensor& self);
Tensor deg2rad_out(const Tensor& out, const Tensor& self);
Tensor deg2rad_composite(const Tensor& self);

}  // namespace opsmith
