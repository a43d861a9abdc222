// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor logaddexp2(const Tensor& self, const Tensor& other);
Tensor logaddexp2_out(const Tensor& out, const Tensor& self, const Tensor& other);

}  // namespace opsmith
