// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor nonzero(const Tensor& self);
Tensor nonzero_out(const Tensor& out, const Tensor& self);
Tensor nonzero_cpu(const Tensor& self);

}  // namespace opsmith
