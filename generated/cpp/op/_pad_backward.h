// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _pad_backward(const Tensor& grad_output, IntList pad, int64_t mode);
TensorSpec _pad_backward_shape(const Tensor& grad_output, IntList pad, int64_t mode);
void _pad_backward_cpu(const Tensor& out, const Tensor& grad_output, IntList pad, int64_t mode);

}  // namespace opsmith
