// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

TensorVector split(const Tensor& self, int64_t split_size, int64_t dim = 0);
TensorVector split_composite(const Tensor& self, int64_t split_size, int64_t dim);

TensorVector split(const Tensor& self, IntList split_size, int64_t dim = 0);
TensorVector split_composite(const Tensor& self, IntList split_size, int64_t dim);

}  // namespace opsmith
