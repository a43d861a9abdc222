// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor rand_like(const Tensor& self, Generator* generator = {}, const Options& options = {}, std::optional<MemoryFormat> memory_format = {});
Tensor rand_like_composite(const Tensor& self, Generator* generator, const Options& options, std::optional<MemoryFormat> memory_format);

}  // namespace opsmith
