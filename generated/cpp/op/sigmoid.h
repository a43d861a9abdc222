// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor sigmoid(const Tensor& self);
Tensor sigmoid_(const Tensor& self);
Tensor sigmoid_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
