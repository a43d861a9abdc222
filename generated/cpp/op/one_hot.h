// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor one_hot(const Tensor& self, int64_t num_classes = -1);
Tensor one_hot_composite(const Tensor& self, int64_t num_classes);

}  // namespace opsmith
