// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor acosh(const Tensor& self);
Tensor acosh_(const Tensor& self);
Tensor acosh_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
