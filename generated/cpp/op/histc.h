// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor histc(const Tensor& self, int64_t bins = 100, const Scalar& min = 0, const Scalar& max = 0);
Tensor histc_out(const Tensor& out, const Tensor& self, int64_t bins = 100, const Scalar& min = 0, const Scalar& max = 0);
TensorSpec histc_shape(const Tensor& self, int64_t bins, const Scalar& min, const Scalar& max);
void histc_cpu(const Tensor& out, const Tensor& self, int64_t bins, const Scalar& min, const Scalar& max);

}  // namespace opsmith
