// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor reciprocal(const Tensor& self);
Tensor reciprocal_(const Tensor& self);
Tensor reciprocal_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
