// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _grid_sample(const Tensor& self, const Tensor& grid, IntList size, IntList orders, int64_t interpolation_mode, int64_t padding_mode, bool align_corners, bool transposed);
TensorSpec _grid_sample_shape(const Tensor& self, const Tensor& grid, IntList size, IntList orders, int64_t interpolation_mode, int64_t padding_mode, bool align_corners, bool transposed);
void _grid_sample_cpu(const Tensor& out, const Tensor& self, const Tensor& grid, IntList size, IntList orders, int64_t interpolation_mode, int64_t padding_mode, bool align_corners, bool transposed);

}  // namespace opsmith
