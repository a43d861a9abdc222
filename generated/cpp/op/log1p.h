// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor log1p(const Tensor& self);
Tensor log1p_(const Tensor& self);
Tensor log1p_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
