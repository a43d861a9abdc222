// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensors<2> cummin(const Tensor& self, int64_t dim);
Tensors<2> cummin_out(const Tensors<2>& out, const Tensor& self, int64_t dim);
Tensors<2> cummin_composite(const Tensor& self, int64_t dim);

}  // namespace opsmith
