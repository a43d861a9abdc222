// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor isneginf(const Tensor& self);
Tensor isneginf_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
