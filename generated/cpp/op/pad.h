// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor pad(const Tensor& self, IntList pad, std::string_view mode = "constant", std::optional<double> value = {});
Tensor pad_composite(const Tensor& self, IntList pad, std::string_view mode, std::optional<double> value);

}  // namespace opsmith
