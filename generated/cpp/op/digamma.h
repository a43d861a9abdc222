// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor digamma(const Tensor& self);
Tensor digamma_(const Tensor& self);
Tensor digamma_out(const Tensor& out, const Tensor& self);

}  // namespace opsmith
