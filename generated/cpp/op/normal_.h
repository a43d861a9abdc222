// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor normal_(const Tensor& self, double mean = 0, double std = 1, Generator* generator = {});
Tensor normal__composite(const Tensor& self, double mean, double std, Generator* generator);

}  // namespace opsmith
