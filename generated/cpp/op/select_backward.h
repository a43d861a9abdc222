// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor select_backward(const Tensor& grad_output, IntList input_sizes, int64_t dim, int64_t index);
Tensor select_backward_composite(const Tensor& grad_output, IntList input_sizes, int64_t dim, int64_t index);

}  // namespace opsmith
