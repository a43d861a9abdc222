// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _cumsum(const Tensor& self, int64_t dim, bool reverse);
TensorSpec _cumsum_shape(const Tensor& self, int64_t dim, bool reverse);
void _cumsum_cpu(const Tensor& out, const Tensor& self, int64_t dim, bool reverse);

}  // namespace opsmith
