// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _gate(const Tensor& self, const Tensor& gate);

}  // namespace opsmith
