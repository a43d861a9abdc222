// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor huber_loss(const Tensor& self, const Tensor& target, int64_t reduction = 1, double delta = 1.0);
Tensor huber_loss_composite(const Tensor& self, const Tensor& target, int64_t reduction, double delta);

}  // namespace opsmith
