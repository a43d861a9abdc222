// Helpers of the view ops.
#pragma once

#include "core/tensor.h"

namespace opsmith {

// `shape` with its -1, if any, replaced by what makes `numel` elements.
Dims infer_shape(IntList shape, int64_t numel);
Dims inverse_permutation(IntList dims);

// The gradient of a tensor at `source` from that of a view at `view` of the same storage.
Tensor strided_gradient(const Tensor& grad, const Geometry& source, const Geometry& view);

}  // namespace opsmith
