// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

bool equal(const Tensor& self, const Tensor& other);
bool equal_composite(const Tensor& self, const Tensor& other);

}  // namespace opsmith
