// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor bincount(const Tensor& self, const Tensor& weights = {}, int64_t minlength = 0);
Tensor bincount_cpu(const Tensor& self, const Tensor& weights, int64_t minlength);

}  // namespace opsmith
