// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor linalg_cross(const Tensor& self, const Tensor& other, int64_t dim = -1);
Tensor linalg_cross_out(const Tensor& out, const Tensor& self, const Tensor& other, int64_t dim = -1);
TensorSpec linalg_cross_shape(const Tensor& self, const Tensor& other, int64_t dim);
void linalg_cross_cpu(const Tensor& out, const Tensor& self, const Tensor& other, int64_t dim);

}  // namespace opsmith
