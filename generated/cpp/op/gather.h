// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor gather(const Tensor& self, int64_t dim, const Tensor& index, bool sparse_grad = false);
Tensor gather_out(const Tensor& out, const Tensor& self, int64_t dim, const Tensor& index, bool sparse_grad = false);
TensorSpec gather_shape(const Tensor& self, int64_t dim, const Tensor& index, bool sparse_grad);
void gather_cpu(const Tensor& out, const Tensor& self, int64_t dim, const Tensor& index, bool sparse_grad);

}  // namespace opsmith
