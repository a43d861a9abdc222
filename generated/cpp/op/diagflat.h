// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor diagflat(const Tensor& self, int64_t offset = 0);
Tensor diagflat_composite(const Tensor& self, int64_t offset);

}  // namespace opsmith
