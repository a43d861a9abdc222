// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor constant_pad_nd(const Tensor& self, IntList pad, const Scalar& value = 0);
Tensor constant_pad_nd_composite(const Tensor& self, IntList pad, const Scalar& value);

}  // namespace opsmith
