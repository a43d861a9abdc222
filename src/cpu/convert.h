// Copying a strided row of elements from one dtype to another.
#pragma once

#include "core/dtype.h"

namespace opsmith {

// Steps count bytes and may be zero or negative. The rows are the same or do not overlap.
using Converter = void (*)(char* target, int64_t target_step, const char* source,
                           int64_t source_step, int64_t count);

Converter converter(DType to, DType from);

}  // namespace opsmith
