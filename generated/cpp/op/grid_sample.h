// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor grid_sample(const Tensor& input, const Tensor& grid, std::string_view mode = "bilinear", std::string_view padding_mode = "zeros", std::optional<bool> align_corners = {});
Tensor grid_sample_composite(const Tensor& input, const Tensor& grid, std::string_view mode, std::string_view padding_mode, std::optional<bool> align_corners);

}  // namespace opsmith
