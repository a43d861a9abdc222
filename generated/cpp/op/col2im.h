// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor col2im(const Tensor& self, IntList output_size, IntList kernel_size, IntList dilation, IntList padding, IntList stride);
TensorSpec col2im_shape(const Tensor& self, IntList output_size, IntList kernel_size, IntList dilation, IntList padding, IntList stride);
void col2im_cpu(const Tensor& out, const Tensor& self, IntList output_size, IntList kernel_size, IntList dilation, IntList padding, IntList stride);

}  // namespace opsmith
