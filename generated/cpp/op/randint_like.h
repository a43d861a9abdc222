// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor randint_like(const Tensor& self, int64_t high, Generator* generator = {}, const Options& options = {}, std::optional<MemoryFormat> memory_format = {});
Tensor randint_like_composite(const Tensor& self, int64_t high, Generator* generator, const Options& options, std::optional<MemoryFormat> memory_format);

Tensor randint_like(const Tensor& self, int64_t low, int64_t high, Generator* generator = {}, const Options& options = {}, std::optional<MemoryFormat> memory_format = {});
Tensor randint_like_composite(const Tensor& self, int64_t low, int64_t high, Generator* generator, const Options& options, std::optional<MemoryFormat> memory_format);

}  // namespace opsmith
