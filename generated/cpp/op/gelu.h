// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor gelu(const Tensor& self, std::string_view approximate = "none");
Tensor gelu_composite(const Tensor& self, std::string_view approximate);

}  // namespace opsmith
