// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor prelu(const Tensor& self, const Tensor& weight);
Tensor prelu_composite(const Tensor& self, const Tensor& weight);

}  // namespace opsmith
