// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _bilinear(const Tensor& input1, const Tensor& input2, const Tensor& weight);
Tensor _bilinear_composite(const Tensor& input1, const Tensor& input2, const Tensor& weight);

}  // namespace opsmith
