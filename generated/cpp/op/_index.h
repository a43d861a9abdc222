// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _index(const Tensor& self, TensorList indices);
TensorSpec _index_shape(const Tensor& self, TensorList indices);
void _index_cpu(const Tensor& out, const Tensor& self, TensorList indices);

}  // namespace opsmith
