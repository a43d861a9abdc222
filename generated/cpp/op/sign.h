// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor sign(const Tensor& self);
Tensor sign_(const Tensor& self);
Tensor sign_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
