// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor log_normal_(const Tensor& self, double mean = 1, double std = 2, Generator* generator = {});
Tensor log_normal__composite(const Tensor& self, double mean, double std, Generator* generator);

}  // namespace opsmith
