// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor contiguous(const Tensor& self, MemoryFormat memory_format = MemoryFormat(0));
Tensor contiguous_composite(const Tensor& self, MemoryFormat memory_format);

}  // namespace opsmith
