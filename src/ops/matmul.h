// Helpers of the matrix products.
#pragma once

#include "core/tensor.h"

namespace opsmith {

// The one dtype of the factors of a product, which cannot be bool.
DType product_dtype(TensorList tensors);

// Multiplies two tensors of one rank, which broadcast, and sums over the dims in the mask `summed`,
// which stay with size 1. It is one batched product, and copies each operand at most once.
Tensor contract(Tensor left, Tensor right, uint64_t summed);

// Gradients of a matrix product. Each comes in its operand's own layout, so that the gradient of
// `weight.t()` is contiguous once transposed back.
Tensor left_gradient(const Tensor& grad, const Geometry& left, const Tensor& right);
Tensor right_gradient(const Tensor& grad, const Tensor& left, const Geometry& right);

}  // namespace opsmith
