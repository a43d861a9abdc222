// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor diagonal_scatter(const Tensor& self, const Tensor& src, int64_t offset = 0, int64_t dim1 = 0, int64_t dim2 = 1);
Tensor diagonal_scatter_composite(const Tensor& self, const Tensor& src, int64_t offset, int64_t dim1, int64_t dim2);

}  // namespace opsmith
