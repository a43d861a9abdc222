// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor rot90(const Tensor& self, int64_t k = 1, IntList dims = {0, 1});
Tensor rot90_composite(const Tensor& self, int64_t k, IntList dims);

}  // namespace opsmith
