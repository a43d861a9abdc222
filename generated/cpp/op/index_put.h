// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor index_put(const Tensor& self, TensorList indices, const Tensor& values, bool accumulate = false);
Tensor index_put_composite(const Tensor& self, TensorList indices, const Tensor& values, bool accumulate);

}  // namespace opsmith
