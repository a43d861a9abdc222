// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor bitwise_not(const Tensor& self);
Tensor bitwise_not_(const Tensor& self);
Tensor bitwise_not_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
