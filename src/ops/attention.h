// The gradients of attention.
#pragma once

#include "core/tensor.h"

namespace opsmith {

// Of the query, key, value and mask, where `wanted` is not 0.
Tensors<4> attention_gradients(const Tensor& grad, const Tensor& query, const Tensor& key,
                               const Tensor& value, const Tensor& mask, const Tensor& output,
                               const Tensor& statistics, bool is_causal, double scale,
                               bool enable_gqa, IntList wanted);

}  // namespace opsmith
