// Gradient helpers of the ops that rank elements.
#pragma once

#include "ops/extremes.h"

namespace opsmith {

// Shares the gradient among the elements that equal the result.
Tensor median_gradient(const Tensor& grad, const Tensor& self, const Tensor& result);

}  // namespace opsmith
