// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor index_select(const Tensor& self, int64_t dim, const Tensor& index);
Tensor index_select_out(const Tensor& out, const Tensor& self, int64_t dim, const Tensor& index);
TensorSpec index_select_shape(const Tensor& self, int64_t dim, const Tensor& index);
void index_select_cpu(const Tensor& out, const Tensor& self, int64_t dim, const Tensor& index);

}  // namespace opsmith
