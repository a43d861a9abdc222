// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

TensorVector split_with_sizes(const Tensor& self, IntList split_sizes, int64_t dim = 0);
TensorVector split_with_sizes_composite(const Tensor& self, IntList split_sizes, int64_t dim);

}  // namespace opsmith
