// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor soft_margin_loss(const Tensor& self, const Tensor& target, int64_t reduction = 1);
Tensor soft_margin_loss_composite(const Tensor& self, const Tensor& target, int64_t reduction);

}  // namespace opsmith
