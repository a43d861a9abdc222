// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor acos(const Tensor& self);
Tensor acos_(const Tensor& self);
Tensor acos_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
