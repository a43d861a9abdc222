// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor any(const Tensor& self, OptionalIntList dim = {}, bool keepdim = false);
Tensor any_out(const Tensor& out, const Tensor& self, OptionalIntList dim = {}, bool keepdim = false);

}  // namespace opsmith
