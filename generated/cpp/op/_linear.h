// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _linear(const Tensor& input, const Tensor& weight, const Tensor& bias);
TensorSpec _linear_shape(const Tensor& input, const Tensor& weight, const Tensor& bias);
void _linear_cpu(const Tensor& out, const Tensor& input, const Tensor& weight, const Tensor& bias);

}  // namespace opsmith
