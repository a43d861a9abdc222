// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor clone(const Tensor& self, std::optional<MemoryFormat> memory_format = {});
Tensor clone_composite(const Tensor& self, std::optional<MemoryFormat> memory_format);

}  // namespace opsmith
