// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor diagonal_backward(const Tensor& grad_output, IntList input_sizes, int64_t offset, int64_t dim1, int64_t dim2);
Tensor diagonal_backward_composite(const Tensor& grad_output, IntList input_sizes, int64_t offset, int64_t dim1, int64_t dim2);

}  // namespace opsmith
