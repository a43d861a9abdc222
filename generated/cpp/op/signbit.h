// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor signbit(const Tensor& self);
Tensor signbit_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
