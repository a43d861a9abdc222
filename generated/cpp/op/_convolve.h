// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _convolve(const Tensor& input, const Tensor& weight, const Tensor& bias, IntList output_size, IntList stride, IntList padding, IntList dilation, bool transposed, int64_t groups);
TensorSpec _convolve_shape(const Tensor& input, const Tensor& weight, const Tensor& bias, IntList output_size, IntList stride, IntList padding, IntList dilation, bool transposed, int64_t groups);
void _convolve_cpu(const Tensor& out, const Tensor& input, const Tensor& weight, const Tensor& bias, IntList output_size, IntList stride, IntList padding, IntList dilation, bool transposed, int64_t groups);

}  // namespace opsmith
