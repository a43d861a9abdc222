// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor vdot(const Tensor& self, const Tensor& other);
Tensor vdot_out(const Tensor& out, const Tensor& self, const Tensor& other);
Tensor vdot_composite(const Tensor& self, const Tensor& other);

}  // namespace opsmith
