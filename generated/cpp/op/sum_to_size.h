// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor sum_to_size(const Tensor& self, IntList size);
Tensor sum_to_size_composite(const Tensor& self, IntList size);

}  // namespace opsmith
