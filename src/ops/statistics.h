// Gradient helpers of the statistics.
#pragma once

#include "core/tensor.h"

namespace opsmith {

Tensor moments_gradient(const Tensor& grad, const Tensor& grad_mean, const Tensor& self,
                        const Tensor& spread, const Tensor& mean, double divisor, bool root);

}  // namespace opsmith
