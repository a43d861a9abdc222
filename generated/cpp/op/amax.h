// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor amax(const Tensor& self, IntList dim = IntList(), bool keepdim = false);
Tensor amax_out(const Tensor& out, const Tensor& self, IntList dim = IntList(), bool keepdim = false);

}  // namespace opsmith
