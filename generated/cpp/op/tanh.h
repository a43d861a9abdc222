// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor tanh(const Tensor& self);
Tensor tanh_(const Tensor& self);
Tensor tanh_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
