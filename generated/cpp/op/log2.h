// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor log2(const Tensor& self);
Tensor log2_(const Tensor& self);
Tensor log2_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
