// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor bmm(const Tensor& self, const Tensor& mat2);
Tensor bmm_out(const Tensor& out, const Tensor& self, const Tensor& mat2);
TensorSpec bmm_shape(const Tensor& self, const Tensor& mat2);
void bmm_cpu(const Tensor& out, const Tensor& self, const Tensor& mat2);

}  // namespace opsmith
