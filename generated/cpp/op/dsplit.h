// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

TensorVector dsplit(const Tensor& self, int64_t sections);
TensorVector dsplit_composite(const Tensor& self, int64_t sections);

TensorVector dsplit(const Tensor& self, IntList indices);
TensorVector dsplit_composite(const Tensor& self, IntList indices);

}  // namespace opsmith
