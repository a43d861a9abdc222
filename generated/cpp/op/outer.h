// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor outer(const Tensor& self, const Tensor& vec2);
Tensor outer_out(const Tensor& out, const Tensor& self, const Tensor& vec2);
Tensor outer_composite(const Tensor& self, const Tensor& vec2);

}  // namespace opsmith
