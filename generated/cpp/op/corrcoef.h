// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor corrcoef(const Tensor& self);
Tensor corrcoef_composite(const Tensor& self);

}  // namespace opsmith
