// Gradients of the ops on triangles and diagonals.
#pragma once

#include "ops/join.h"

namespace opsmith {

TensorVector block_diag_gradient(const Tensor& grad, TensorList tensors);

}  // namespace opsmith
