// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor hardswish(const Tensor& self);
Tensor hardswish_(const Tensor& self);

}  // namespace opsmith
