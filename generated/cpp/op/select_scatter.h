// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor select_scatter(const Tensor& self, const Tensor& src, int64_t dim, int64_t index);
Tensor select_scatter_composite(const Tensor& self, const Tensor& src, int64_t dim, int64_t index);

}  // namespace opsmith
