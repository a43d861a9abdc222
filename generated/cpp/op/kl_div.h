// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor kl_div(const Tensor& self, const Tensor& target, int64_t reduction = 1, bool log_target = false);
Tensor kl_div_composite(const Tensor& self, const Tensor& target, int64_t reduction, bool log_target);

}  // namespace opsmith
