// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor expand_as(const Tensor& self, const Tensor& other);
Tensor expand_as_composite(const Tensor& self, const Tensor& other);

}  // namespace opsmith
