// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor asin(const Tensor& self);
Tensor asin_(const Tensor& self);
Tensor asin_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
