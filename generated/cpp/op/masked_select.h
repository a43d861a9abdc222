// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor masked_select(const Tensor& self, const Tensor& mask);
Tensor masked_select_out(const Tensor& out, const Tensor& self, const Tensor& mask);
Tensor masked_select_cpu(const Tensor& self, const Tensor& mask);

}  // namespace opsmith
