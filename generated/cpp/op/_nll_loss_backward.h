// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _nll_loss_backward(const Tensor& grad_output, IntList input_sizes, const Tensor& target, const Tensor& weight, int64_t reduction, int64_t ignore_index);
TensorSpec _nll_loss_backward_shape(const Tensor& grad_output, IntList input_sizes, const Tensor& target, const Tensor& weight, int64_t reduction, int64_t ignore_index);
void _nll_loss_backward_cpu(const Tensor& out, const Tensor& grad_output, IntList input_sizes, const Tensor& target, const Tensor& weight, int64_t reduction, int64_t ignore_index);

}  // namespace opsmith
