// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor exp(const Tensor& self);
Tensor exp_(const Tensor& self);
Tensor exp_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
