// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _sum_rows(const Tensor& source, const Tensor& picks, const Tensor& places, const Tensor& scales, int64_t rows);
TensorSpec _sum_rows_shape(const Tensor& source, const Tensor& picks, const Tensor& places, const Tensor& scales, int64_t rows);
void _sum_rows_cpu(const Tensor& out, const Tensor& source, const Tensor& picks, const Tensor& places, const Tensor& scales, int64_t rows);

}  // namespace opsmith
