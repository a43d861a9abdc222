// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensors<2> mode(const Tensor& self, int64_t dim = -1, bool keepdim = false);
Tensors<2> mode_out(const Tensors<2>& out, const Tensor& self, int64_t dim = -1, bool keepdim = false);
TensorSpecs<2> mode_shape(const Tensor& self, int64_t dim, bool keepdim);
void mode_cpu(const Tensors<2>& out, const Tensor& self, int64_t dim, bool keepdim);

}  // namespace opsmith
