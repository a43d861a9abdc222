// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor dropout(const Tensor& input, double p, bool train);
Tensor dropout_(const Tensor& input, double p, bool train);
Tensor dropout_composite(const Tensor& input, double p, bool train);

}  // namespace opsmith
