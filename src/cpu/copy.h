// Threaded copies and fills of strided tensors. `target` is not empty; see ops/transfer.h.
#pragma once

#include "core/tensor.h"

namespace opsmith {

// `source` broadcasts to `target`, and either is `target` or does not overlap it.
void copy_elements(const Tensor& target, const Tensor& source);
void fill_elements(const Tensor& target, const Scalar& value);

}  // namespace opsmith
