// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor relu6(const Tensor& self);
Tensor relu6_(const Tensor& self);

}  // namespace opsmith
