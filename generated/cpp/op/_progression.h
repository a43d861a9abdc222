// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _progression(int64_t length, const Scalar& start, const Scalar& step, const Options& options = {});
TensorSpec _progression_shape(int64_t length, const Scalar& start, const Scalar& step, const Options& options);
void _progression_cpu(const Tensor& out, int64_t length, const Scalar& start, const Scalar& step, const Options& options);

}  // namespace opsmith
