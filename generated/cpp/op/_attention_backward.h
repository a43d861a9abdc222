// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensors<4> _attention_backward(const Tensor& grad_output, const Tensor& query, const Tensor& key, const Tensor& value, const Tensor& attn_mask, const Tensor& output, const Tensor& statistics, bool is_causal, double scale, bool enable_gqa, IntList wanted);
TensorSpecs<4> _attention_backward_shape(const Tensor& grad_output, const Tensor& query, const Tensor& key, const Tensor& value, const Tensor& attn_mask, const Tensor& output, const Tensor& statistics, bool is_causal, double scale, bool enable_gqa, IntList wanted);
void _attention_backward_cpu(const Tensors<4>& out, const Tensor& grad_output, const Tensor& query, const Tensor& key, const Tensor& value, const Tensor& attn_mask, const Tensor& output, const Tensor& statistics, bool is_causal, double scale, bool enable_gqa, IntList wanted);

}  // namespace opsmith
