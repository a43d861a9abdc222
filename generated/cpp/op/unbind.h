// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

TensorVector unbind(const Tensor& self, int64_t dim = 0);
TensorVector unbind_composite(const Tensor& self, int64_t dim);

}  // namespace opsmith
