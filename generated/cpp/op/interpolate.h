// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor interpolate(const Tensor& input, OptionalIntList size = {}, std::optional<ArrayRef<double>> scale_factor = {}, std::string_view mode = "nearest", std::optional<bool> align_corners = {}, std::optional<bool> recompute_scale_factor = {}, bool antialias = false);
Tensor interpolate_composite(const Tensor& input, OptionalIntList size, std::optional<ArrayRef<double>> scale_factor, std::string_view mode, std::optional<bool> align_corners, std::optional<bool> recompute_scale_factor, bool antialias);

}  // namespace opsmith
