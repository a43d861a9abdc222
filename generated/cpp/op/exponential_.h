// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor exponential_(const Tensor& self, double lambd = 1, Generator* generator = {});
Tensor exponential__composite(const Tensor& self, double lambd, Generator* generator);

}  // namespace opsmith
