// The `reduction` argument that the losses share.
#pragma once

#include "core/tensor.h"

namespace opsmith {

// ATen's codes.
enum LossReduction : int64_t { kReduceNone, kReduceMean, kReduceSum };

// Reduces, and only then rounds to `dtype`.
Tensor reduce_loss(const Tensor& losses, int64_t reduction, DType dtype);

}  // namespace opsmith
