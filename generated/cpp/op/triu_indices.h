// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor triu_indices(int64_t row, int64_t col, int64_t offset = 0, const Options& options = {});
TensorSpec triu_indices_shape(int64_t row, int64_t col, int64_t offset, const Options& options);
void triu_indices_cpu(const Tensor& out, int64_t row, int64_t col, int64_t offset, const Options& options);

}  // namespace opsmith
