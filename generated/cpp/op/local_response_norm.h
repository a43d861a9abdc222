// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor local_response_norm(const Tensor& input, int64_t size, double alpha = 0.0001, double beta = 0.75, double k = 1.0);
Tensor local_response_norm_composite(const Tensor& input, int64_t size, double alpha, double beta, double k);

}  // namespace opsmith
