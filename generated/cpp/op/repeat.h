// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor repeat(const Tensor& self, IntList repeats);
Tensor repeat_composite(const Tensor& self, IntList repeats);

}  // namespace opsmith
