// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _softmax_along_backward(const Tensor& grad_output, const Tensor& output, int64_t dim, bool logarithm);
TensorSpec _softmax_along_backward_shape(const Tensor& grad_output, const Tensor& output, int64_t dim, bool logarithm);
OPSMITH_PER_ISA(void _softmax_along_backward_cpu(const Tensor& out, const Tensor& grad_output, const Tensor& output, int64_t dim, bool logarithm))

}  // namespace opsmith
