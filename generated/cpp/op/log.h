// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor log(const Tensor& self);
Tensor log_(const Tensor& self);
Tensor log_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
