// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor take(const Tensor& self, const Tensor& index);
Tensor take_out(const Tensor& out, const Tensor& self, const Tensor& index);
Tensor take_composite(const Tensor& self, const Tensor& index);

}  // namespace opsmith
