// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor linspace(const Scalar& start, const Scalar& end, int64_t steps, const Options& options = {});
Tensor linspace_out(const Tensor& out, const Scalar& start, const Scalar& end, int64_t steps, const Options& options = {});
TensorSpec linspace_shape(const Scalar& start, const Scalar& end, int64_t steps, const Options& options);
void linspace_cpu(const Tensor& out, const Scalar& start, const Scalar& end, int64_t steps, const Options& options);

}  // namespace opsmith
