// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _dot_rows(const Tensor& left, const Tensor& left_rows, const Tensor& right, const Tensor& right_rows);
TensorSpec _dot_rows_shape(const Tensor& left, const Tensor& left_rows, const Tensor& right, const Tensor& right_rows);
void _dot_rows_cpu(const Tensor& out, const Tensor& left, const Tensor& left_rows, const Tensor& right, const Tensor& right_rows);

}  // namespace opsmith
