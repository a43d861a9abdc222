// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor glu(const Tensor& self, int64_t dim = -1);
Tensor glu_composite(const Tensor& self, int64_t dim);

}  // namespace opsmith
