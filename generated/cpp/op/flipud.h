// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor flipud(const Tensor& self);
Tensor flipud_composite(const Tensor& self);

}  // namespace opsmith
