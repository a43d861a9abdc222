// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor full_like(const Tensor& self, const Scalar& fill_value, const Options& options = {}, std::optional<MemoryFormat> memory_format = {});
Tensor full_like_composite(const Tensor& self, const Scalar& fill_value, const Options& options, std::optional<MemoryFormat> memory_format);

}  // namespace opsmith
