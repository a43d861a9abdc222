// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _cdist(const Tensor& x1, const Tensor& x2, double p = 2.0, int64_t compute_mode = 0);
Tensor _cdist_composite(const Tensor& x1, const Tensor& x2, double p, int64_t compute_mode);

}  // namespace opsmith
