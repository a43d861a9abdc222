// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor lgamma(const Tensor& self);
Tensor lgamma_(const Tensor& self);
Tensor lgamma_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
