// Gradient helpers of the scans. They rest on `_recurrence`, which divides by nothing, so they are
// right at zeros and can be differentiated again.
#pragma once

#include "ops/extremes.h"
#include "ops/operators.h"

namespace opsmith {

// Moved one step along `dim`, towards the end or with `reverse` the start. `fill` comes in.
Tensor shifted(const Tensor& self, int64_t dim, bool reverse, const Scalar& fill);
Tensors<2> recurrence_gradient(const Tensor& grad, const Tensor& factors, const Tensor& result,
                               int64_t dim, bool reverse);
Tensor logcumsumexp_gradient(const Tensor& grad, const Tensor& self, const Tensor& result,
                             int64_t dim);

}  // namespace opsmith
