// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _binary_entropy(const Tensor& self, const Tensor& target);

}  // namespace opsmith
