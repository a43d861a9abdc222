// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor transpose(const Tensor& self, int64_t dim0, int64_t dim1);
Tensor transpose_(const Tensor& self, int64_t dim0, int64_t dim1);
Geometry transpose_view(const Tensor& self, int64_t dim0, int64_t dim1);

}  // namespace opsmith
