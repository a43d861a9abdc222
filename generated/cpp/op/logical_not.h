// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor logical_not(const Tensor& self);
Tensor logical_not_(const Tensor& self);
Tensor logical_not_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
