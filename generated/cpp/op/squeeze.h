// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor squeeze(const Tensor& self);
Tensor squeeze_(const Tensor& self);
Geometry squeeze_view(const Tensor& self);

Tensor squeeze(const Tensor& self, int64_t dim);
Tensor squeeze_(const Tensor& self, int64_t dim);
Tensor squeeze_composite(const Tensor& self, int64_t dim);

Tensor squeeze(const Tensor& self, IntList dim);
Tensor squeeze_(const Tensor& self, IntList dim);
Geometry squeeze_view(const Tensor& self, IntList dim);

}  // namespace opsmith
