// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor sinc(const Tensor& self);
Tensor sinc_(const Tensor& self);
Tensor sinc_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
