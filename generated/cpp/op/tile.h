// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor tile(const Tensor& self, IntList dims);
Tensor tile_composite(const Tensor& self, IntList dims);

}  // namespace opsmith
