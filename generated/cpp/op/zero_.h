// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor zero_(const Tensor& self);
Tensor zero__composite(const Tensor& self);

}  // namespace opsmith
