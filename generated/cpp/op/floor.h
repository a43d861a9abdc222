// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor floor(const Tensor& self);
Tensor floor_(const Tensor& self);
Tensor floor_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
