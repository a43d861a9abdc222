// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _nextafter(const Tensor& self, const Tensor& other, int64_t sign, int64_t infinity);

}  // namespace opsmith
