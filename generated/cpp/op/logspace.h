// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor logspace(const Scalar& start, const Scalar& end, int64_t steps, double base = 10.0, const Options& options = {});
Tensor logspace_out(const Tensor& out, const Scalar& start, const Scalar& end, int64_t steps, double base = 10.0, const Options& options = {});
TensorSpec logspace_shape(const Scalar& start, const Scalar& end, int64_t steps, double base, const Options& options);
void logspace_cpu(const Tensor& out, const Scalar& start, const Scalar& end, int64_t steps, double base, const Options& options);

}  // namespace opsmith
