// Gradients of a matrix product. Each comes in its operand's own layout, so that the gradient of
// `weight.t()` is contiguous once transposed back.
#pragma once

#include "core/tensor.h"

namespace opsmith {

Tensor left_gradient(const Tensor& grad, const Geometry& left, const Tensor& right);
Tensor right_gradient(const Tensor& grad, const Tensor& left, const Geometry& right);

}  // namespace opsmith
