// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor msort(const Tensor& self);
Tensor msort_out(const Tensor& out, const Tensor& self);
Tensor msort_composite(const Tensor& self);

}  // namespace opsmith
