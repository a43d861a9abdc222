// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor log10(const Tensor& self);
Tensor log10_(const Tensor& self);
Tensor log10_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
