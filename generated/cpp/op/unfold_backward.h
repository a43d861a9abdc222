// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor unfold_backward(const Tensor& grad_in, IntList input_sizes, int64_t dim, int64_t size, int64_t step);
Tensor unfold_backward_composite(const Tensor& grad_in, IntList input_sizes, int64_t dim, int64_t size, int64_t step);

}  // namespace opsmith
