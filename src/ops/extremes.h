// What the ops that pick elements along a dim, and return their indices, have in common.
#pragma once

#include "core/tensor.h"

namespace opsmith {

// The values and indices of one element per line along `dim`, which must not be empty.
TensorSpecs<2> one_per_line(const Tensor& self, int64_t dim, bool keepdim);
// Adds `grad` to zeros of shape `sizes`, at `indices` along `dim`. A reduction may have dropped it.
Tensor picked_gradient(const Tensor& grad, IntList sizes, int64_t dim, const Tensor& indices);

}  // namespace opsmith
