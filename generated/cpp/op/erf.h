// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor erf(const Tensor& self);
Tensor erf_(const Tensor& self);
Tensor erf_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
