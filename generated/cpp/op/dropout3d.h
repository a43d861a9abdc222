// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor dropout3d(const Tensor& input, double p = 0.5, bool training = true);
Tensor dropout3d_(const Tensor& input, double p = 0.5, bool training = true);
Tensor dropout3d_composite(const Tensor& input, double p, bool training);

}  // namespace opsmith
