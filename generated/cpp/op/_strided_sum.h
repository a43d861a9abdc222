// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _strided_sum(const Tensor& self, int64_t length, IntList stride, int64_t offset);
TensorSpec _strided_sum_shape(const Tensor& self, int64_t length, IntList stride, int64_t offset);
void _strided_sum_cpu(const Tensor& out, const Tensor& self, int64_t length, IntList stride, int64_t offset);

}  // namespace opsmith
