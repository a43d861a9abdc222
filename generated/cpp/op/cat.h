// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor cat(TensorList tensors, int64_t dim = 0);
Tensor cat_out(const Tensor& out, TensorList tensors, int64_t dim = 0);
TensorSpec cat_shape(TensorList tensors, int64_t dim);
void cat_cpu(const Tensor& out, TensorList tensors, int64_t dim);

}  // namespace opsmith
