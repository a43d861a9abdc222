// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor matmul(const Tensor& self, const Tensor& other);
Tensor matmul_out(const Tensor& out, const Tensor& self, const Tensor& other);
Tensor matmul_composite(const Tensor& self, const Tensor& other);

}  // namespace opsmith
