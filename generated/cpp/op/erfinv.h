// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor erfinv(const Tensor& self);
Tensor erfinv_(const Tensor& self);
Tensor erfinv_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
