// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor feature_alpha_dropout(const Tensor& input, double p, bool train);
Tensor feature_alpha_dropout_(const Tensor& input, double p, bool train);
Tensor feature_alpha_dropout_composite(const Tensor& input, double p, bool train);

}  // namespace opsmith
