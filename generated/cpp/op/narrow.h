// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor narrow(const Tensor& self, int64_t dim, int64_t start, int64_t length);
Tensor narrow_composite(const Tensor& self, int64_t dim, int64_t start, int64_t length);

}  // namespace opsmith
