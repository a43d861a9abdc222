// Helpers of the padding ops.
#pragma once

#include "core/tensor.h"

namespace opsmith {

enum PadMode : int64_t { kReflect, kReplicate, kCircular };

Dims negated(IntList widths);

}  // namespace opsmith
