// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

TensorVector vsplit(const Tensor& self, int64_t sections);
TensorVector vsplit_composite(const Tensor& self, int64_t sections);

TensorVector vsplit(const Tensor& self, IntList indices);
TensorVector vsplit_composite(const Tensor& self, IntList indices);

}  // namespace opsmith
