// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor geometric_(const Tensor& self, double p, Generator* generator = {});
Tensor geometric__composite(const Tensor& self, double p, Generator* generator);

}  // namespace opsmith
