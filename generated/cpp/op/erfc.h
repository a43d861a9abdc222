// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor erfc(const Tensor& self);
Tensor erfc_(const Tensor& self);
Tensor erfc_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
