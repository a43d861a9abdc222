// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor amin(const Tensor& self, IntList dim = IntList(), bool keepdim = false);
Tensor amin_out(const Tensor& out, const Tensor& self, IntList dim = IntList(), bool keepdim = false);

}  // namespace opsmith
