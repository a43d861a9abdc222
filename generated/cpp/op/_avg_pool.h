// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _avg_pool(const Tensor& self, IntList input_size, IntList output_size, IntList window, bool count_include_pad, std::optional<int64_t> divisor, bool transposed);
TensorSpec _avg_pool_shape(const Tensor& self, IntList input_size, IntList output_size, IntList window, bool count_include_pad, std::optional<int64_t> divisor, bool transposed);
void _avg_pool_cpu(const Tensor& out, const Tensor& self, IntList input_size, IntList output_size, IntList window, bool count_include_pad, std::optional<int64_t> divisor, bool transposed);

}  // namespace opsmith
