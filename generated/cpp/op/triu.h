// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor triu(const Tensor& self, int64_t diagonal = 0);
Tensor triu_(const Tensor& self, int64_t diagonal = 0);
Tensor triu_out(const Tensor& out, const Tensor& self, int64_t diagonal = 0);
TensorSpec triu_shape(const Tensor& self, int64_t diagonal);
void triu_cpu(const Tensor& out, const Tensor& self, int64_t diagonal);

}  // namespace opsmith
