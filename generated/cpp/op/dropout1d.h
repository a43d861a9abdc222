// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor dropout1d(const Tensor& input, double p = 0.5, bool training = true);
Tensor dropout1d_(const Tensor& input, double p = 0.5, bool training = true);
Tensor dropout1d_composite(const Tensor& input, double p, bool training);

}  // namespace opsmith
