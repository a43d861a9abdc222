// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _distances_backward(const Tensor& grad_output, const Tensor& rows, const Tensor& columns, const Tensor& distances, double p);
TensorSpec _distances_backward_shape(const Tensor& grad_output, const Tensor& rows, const Tensor& columns, const Tensor& distances, double p);
OPSMITH_PER_ISA(void _distances_backward_cpu(const Tensor& out, const Tensor& grad_output, const Tensor& rows, const Tensor& columns, const Tensor& distances, double p))

}  // namespace opsmith
