// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _to_copy(const Tensor& self, const Options& options = {}, bool non_blocking = false, std::optional<MemoryFormat> memory_format = {});
Tensor _to_copy_composite(const Tensor& self, const Options& options, bool non_blocking, std::optional<MemoryFormat> memory_format);

}  // namespace opsmith
