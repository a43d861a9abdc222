// Helpers of the view ops.
#pragma once

#include "autograd/view_nodes.h"

namespace opsmith {

// `shape` with its -1, if any, replaced by what makes `numel` elements.
Dims infer_shape(IntList shape, int64_t numel);
Dims inverse_permutation(IntList dims);

}  // namespace opsmith
