// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _ctc_backward(const Tensor& grad_output, const Tensor& log_probs, const Tensor& targets, IntList input_lengths, IntList target_lengths, int64_t blank, bool per_label, bool zero_infinity, const Tensor& log_alpha);
TensorSpec _ctc_backward_shape(const Tensor& grad_output, const Tensor& log_probs, const Tensor& targets, IntList input_lengths, IntList target_lengths, int64_t blank, bool per_label, bool zero_infinity, const Tensor& log_alpha);
void _ctc_backward_cpu(const Tensor& out, const Tensor& grad_output, const Tensor& log_probs, const Tensor& targets, IntList input_lengths, IntList target_lengths, int64_t blank, bool per_label, bool zero_infinity, const Tensor& log_alpha);

}  // namespace opsmith
