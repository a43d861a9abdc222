// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor polygamma(int64_t n, const Tensor& self);
Tensor polygamma_out(const Tensor& out, int64_t n, const Tensor& self);
Tensor polygamma_composite(int64_t n, const Tensor& self);

}  // namespace opsmith
