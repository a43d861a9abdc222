// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor gaussian_nll_loss(const Tensor& self, const Tensor& target, const Operand& var, bool full = false, double eps = 1e-06, int64_t reduction = 1);
Tensor gaussian_nll_loss_composite(const Tensor& self, const Tensor& target, const Operand& var, bool full, double eps, int64_t reduction);

}  // namespace opsmith
