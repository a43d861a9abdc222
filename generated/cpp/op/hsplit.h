// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

TensorVector hsplit(const Tensor& self, int64_t sections);
TensorVector hsplit_composite(const Tensor& self, int64_t sections);

TensorVector hsplit(const Tensor& self, IntList indices);
TensorVector hsplit_composite(const Tensor& self, IntList indices);

}  // namespace opsmith
