// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor unflatten(const Tensor& self, int64_t dim, IntList sizes);
Tensor unflatten_composite(const Tensor& self, int64_t dim, IntList sizes);

}  // namespace opsmith
