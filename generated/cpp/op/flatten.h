// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor flatten(const Tensor& self, int64_t start_dim = 0, int64_t end_dim = -1);
Tensor flatten_composite(const Tensor& self, int64_t start_dim, int64_t end_dim);

}  // namespace opsmith
