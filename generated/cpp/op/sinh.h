// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor sinh(const Tensor& self);
Tensor sinh_(const Tensor& self);
Tensor sinh_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
