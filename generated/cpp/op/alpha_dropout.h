// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor alpha_dropout(const Tensor& input, double p, bool train);
Tensor alpha_dropout_(const Tensor& input, double p, bool train);
Tensor alpha_dropout_composite(const Tensor& input, double p, bool train);

}  // namespace opsmith
