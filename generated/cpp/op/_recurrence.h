// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _recurrence(const Tensor& self, const Tensor& factors, int64_t dim, bool reverse);
TensorSpec _recurrence_shape(const Tensor& self, const Tensor& factors, int64_t dim, bool reverse);
void _recurrence_cpu(const Tensor& out, const Tensor& self, const Tensor& factors, int64_t dim, bool reverse);

}  // namespace opsmith
