// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor binary_cross_entropy(const Tensor& self, const Tensor& target, const Tensor& weight = {}, int64_t reduction = 1);
Tensor binary_cross_entropy_composite(const Tensor& self, const Tensor& target, const Tensor& weight, int64_t reduction);

}  // namespace opsmith
