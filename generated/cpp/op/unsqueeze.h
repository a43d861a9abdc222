// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor unsqueeze(const Tensor& self, int64_t dim);
Tensor unsqueeze_(const Tensor& self, int64_t dim);
Geometry unsqueeze_view(const Tensor& self, int64_t dim);

}  // namespace opsmith
