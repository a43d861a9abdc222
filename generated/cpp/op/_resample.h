// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _resample(const Tensor& self, IntList input_size, IntList output_size, ArrayRef<double> scale_factors, int64_t filter, bool align_corners, bool transposed);
TensorSpec _resample_shape(const Tensor& self, IntList input_size, IntList output_size, ArrayRef<double> scale_factors, int64_t filter, bool align_corners, bool transposed);
void _resample_cpu(const Tensor& out, const Tensor& self, IntList input_size, IntList output_size, ArrayRef<double> scale_factors, int64_t filter, bool align_corners, bool transposed);

}  // namespace opsmith
