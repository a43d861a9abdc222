// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor uniform_(const Tensor& self, double from = 0, double to = 1, Generator* generator = {});
Tensor uniform__composite(const Tensor& self, double from, double to, Generator* generator);

}  // namespace opsmith
