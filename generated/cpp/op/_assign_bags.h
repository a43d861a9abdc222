// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensors<2> _assign_bags(const Tensor& indices, const Tensor& offsets, bool include_last_offset, int64_t num_weights, int64_t padding_idx);
TensorSpecs<2> _assign_bags_shape(const Tensor& indices, const Tensor& offsets, bool include_last_offset, int64_t num_weights, int64_t padding_idx);
void _assign_bags_cpu(const Tensors<2>& out, const Tensor& indices, const Tensor& offsets, bool include_last_offset, int64_t num_weights, int64_t padding_idx);

}  // namespace opsmith
