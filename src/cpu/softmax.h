// Softmax on raw memory, for kernels that go on to use its result.
#pragma once

#include "core/dtype.h"
#include "core/isa.h"
#include "core/shape.h"

namespace opsmith {

// `out` and `scores` are contiguous and not empty, of float32 or float64.
OPSMITH_PER_ISA(void softmax_lines(void* out, const void* scores, DType dtype, Split split,
                                   bool logarithm))

}  // namespace opsmith
