// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor fliplr(const Tensor& self);
Tensor fliplr_composite(const Tensor& self);

}  // namespace opsmith
