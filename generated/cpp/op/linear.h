// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor linear(const Tensor& input, const Tensor& weight, const Tensor& bias = {});
Tensor linear_composite(const Tensor& input, const Tensor& weight, const Tensor& bias);

}  // namespace opsmith
