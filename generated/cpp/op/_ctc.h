// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensors<2> _ctc(const Tensor& log_probs, const Tensor& targets, IntList input_lengths, IntList target_lengths, int64_t blank, bool per_label, bool zero_infinity);
TensorSpecs<2> _ctc_shape(const Tensor& log_probs, const Tensor& targets, IntList input_lengths, IntList target_lengths, int64_t blank, bool per_label, bool zero_infinity);
void _ctc_cpu(const Tensors<2>& out, const Tensor& log_probs, const Tensor& targets, IntList input_lengths, IntList target_lengths, int64_t blank, bool per_label, bool zero_infinity);

}  // namespace opsmith
