// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor logcumsumexp(const Tensor& self, int64_t dim);
Tensor logcumsumexp_out(const Tensor& out, const Tensor& self, int64_t dim);
TensorSpec logcumsumexp_shape(const Tensor& self, int64_t dim);
void logcumsumexp_cpu(const Tensor& out, const Tensor& self, int64_t dim);

}  // namespace opsmith
