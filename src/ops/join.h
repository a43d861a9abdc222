// Helpers of the ops that join and split.
#pragma once

#include "core/tensor.h"

namespace opsmith {

// Marks, in a gradient, a list of which only the shapes are read.
inline TensorList shapes_of(TensorList tensors) { return tensors; }

// `cat` passes over these, whatever the shape of the others.
inline bool is_empty_vector(const Tensor& tensor) {
  return tensor.dim() == 1 && tensor.numel() == 0;
}

TensorVector cat_gradient(const Tensor& grad, TensorList tensors, int64_t dim);

}  // namespace opsmith
