// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _trunc_divide(const Tensor& self, const Tensor& other);
void _trunc_divide_check(const Tensor& self, const Tensor& other);

}  // namespace opsmith
