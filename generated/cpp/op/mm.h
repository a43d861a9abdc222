// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor mm(const Tensor& self, const Tensor& mat2);
Tensor mm_out(const Tensor& out, const Tensor& self, const Tensor& mat2);
TensorSpec mm_shape(const Tensor& self, const Tensor& mat2);
void mm_cpu(const Tensor& out, const Tensor& self, const Tensor& mat2);

}  // namespace opsmith
