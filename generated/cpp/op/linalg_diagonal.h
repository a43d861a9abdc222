// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor linalg_diagonal(const Tensor& A, int64_t offset = 0, int64_t dim1 = -2, int64_t dim2 = -1);
Tensor linalg_diagonal_composite(const Tensor& A, int64_t offset, int64_t dim1, int64_t dim2);

}  // namespace opsmith
