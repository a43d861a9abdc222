// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _convolve_weight(const Tensor& input, const Tensor& grad_output, IntList kernel_size, IntList stride, IntList padding, IntList dilation, int64_t groups);
TensorSpec _convolve_weight_shape(const Tensor& input, const Tensor& grad_output, IntList kernel_size, IntList stride, IntList padding, IntList dilation, int64_t groups);
void _convolve_weight_cpu(const Tensor& out, const Tensor& input, const Tensor& grad_output, IntList kernel_size, IntList stride, IntList padding, IntList dilation, int64_t groups);

}  // namespace opsmith
