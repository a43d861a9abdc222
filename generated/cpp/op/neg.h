// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor neg(const Tensor& self);
Tensor neg_(const Tensor& self);
Tensor neg_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
