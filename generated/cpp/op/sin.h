// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor sin(const Tensor& self);
Tensor sin_(const Tensor& self);
Tensor sin_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
