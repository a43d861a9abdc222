// Helpers of the view ops.
#pragma once

#include "autograd/view_nodes.h"

namespace opsmith {

Dims inverse_permutation(IntList dims);

}  // namespace opsmith
