// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor ceil(const Tensor& self);
Tensor ceil_(const Tensor& self);
Tensor ceil_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
