// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor special_psi(const Tensor& self);
Tensor special_psi_out(const Tensor& out, const Tensor& self);
Tensor special_psi_composite(const Tensor& self);

}  // namespace opsmith
