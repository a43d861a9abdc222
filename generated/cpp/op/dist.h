// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor dist(const Tensor& self, const Tensor& other, const Scalar& p = 2);
Tensor dist_composite(const Tensor& self, const Tensor& other, const Scalar& p);

}  // namespace opsmith
