// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor all(const Tensor& self, OptionalIntList dim = {}, bool keepdim = false);
Tensor all_out(const Tensor& out, const Tensor& self, OptionalIntList dim = {}, bool keepdim = false);

}  // namespace opsmith
