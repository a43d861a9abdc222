// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor trace(const Tensor& self);
Tensor trace_composite(const Tensor& self);

}  // namespace opsmith
