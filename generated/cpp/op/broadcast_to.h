// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor broadcast_to(const Tensor& self, IntList size);
Tensor broadcast_to_composite(const Tensor& self, IntList size);

}  // namespace opsmith
