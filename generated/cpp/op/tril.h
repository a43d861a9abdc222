// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor tril(const Tensor& self, int64_t diagonal = 0);
Tensor tril_(const Tensor& self, int64_t diagonal = 0);
Tensor tril_out(const Tensor& out, const Tensor& self, int64_t diagonal = 0);
TensorSpec tril_shape(const Tensor& self, int64_t diagonal);
void tril_cpu(const Tensor& out, const Tensor& self, int64_t diagonal);

}  // namespace opsmith
