// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor smooth_l1_loss(const Tensor& self, const Tensor& target, int64_t reduction = 1, double beta = 1.0);
Tensor smooth_l1_loss_composite(const Tensor& self, const Tensor& target, int64_t reduction, double beta);

}  // namespace opsmith
