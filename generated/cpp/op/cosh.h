// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor cosh(const Tensor& self);
Tensor cosh_(const Tensor& self);
Tensor cosh_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
