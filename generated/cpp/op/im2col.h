// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor im2col(const Tensor& self, IntList kernel_size, IntList dilation, IntList padding, IntList stride);
TensorSpec im2col_shape(const Tensor& self, IntList kernel_size, IntList dilation, IntList padding, IntList stride);
void im2col_cpu(const Tensor& out, const Tensor& self, IntList kernel_size, IntList dilation, IntList padding, IntList stride);

}  // namespace opsmith
