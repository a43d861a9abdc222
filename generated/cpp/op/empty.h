// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor empty(IntList size, const Options& options = {}, std::optional<MemoryFormat> memory_format = {});
Tensor empty_composite(IntList size, const Options& options, std::optional<MemoryFormat> memory_format);

}  // namespace opsmith
