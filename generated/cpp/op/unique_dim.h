// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensors<3> unique_dim(const Tensor& self, int64_t dim, bool sorted = true, bool return_inverse = false, bool return_counts = false);
Tensors<3> unique_dim_composite(const Tensor& self, int64_t dim, bool sorted, bool return_inverse, bool return_counts);

}  // namespace opsmith
