// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor empty_like(const Tensor& self, const Options& options = {}, std::optional<MemoryFormat> memory_format = {});
Tensor empty_like_composite(const Tensor& self, const Options& options, std::optional<MemoryFormat> memory_format);

}  // namespace opsmith
