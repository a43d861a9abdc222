// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _bilinear_weight(const Tensor& grad_output, const Tensor& input1, const Tensor& input2);
Tensor _bilinear_weight_composite(const Tensor& grad_output, const Tensor& input1, const Tensor& input2);

}  // namespace opsmith
