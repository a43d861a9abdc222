// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor as_strided(const Tensor& self, IntList size, IntList stride, std::optional<int64_t> storage_offset = {});
Geometry as_strided_view(const Tensor& self, IntList size, IntList stride, std::optional<int64_t> storage_offset);

}  // namespace opsmith
