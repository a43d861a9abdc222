// Moving elements between tensors, beneath autograd.
#pragma once

#include "core/tensor.h"

namespace opsmith {

// Broadcasts and converts `source`, which may overlap `target` or be on another device. It checks
// neither shapes nor whether `target` may be written.
void transfer(const Tensor& target, const Tensor& source);
void transfer(const Tensor& target, const Scalar& value);

// A new contiguous tensor with the same values.
Tensor packed_copy(const Tensor& source, DType dtype);

}  // namespace opsmith
