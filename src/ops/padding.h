// Helpers of the padding ops.
#pragma once

#include "core/tensor.h"

namespace opsmith {

Dims negated(IntList pad);

}  // namespace opsmith
