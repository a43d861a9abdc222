// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor randn_like(const Tensor& self, Generator* generator = {}, const Options& options = {}, std::optional<MemoryFormat> memory_format = {});
Tensor randn_like_composite(const Tensor& self, Generator* generator, const Options& options, std::optional<MemoryFormat> memory_format);

}  // namespace opsmith
