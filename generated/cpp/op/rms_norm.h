// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor rms_norm(const Tensor& input, IntList normalized_shape, const Tensor& weight = {}, std::optional<double> eps = {});
Tensor rms_norm_composite(const Tensor& input, IntList normalized_shape, const Tensor& weight, std::optional<double> eps);

}  // namespace opsmith
