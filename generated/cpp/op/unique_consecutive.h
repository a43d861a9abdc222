// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensors<3> unique_consecutive(const Tensor& self, bool return_inverse = false, bool return_counts = false, std::optional<int64_t> dim = {});
Tensors<3> unique_consecutive_composite(const Tensor& self, bool return_inverse, bool return_counts, std::optional<int64_t> dim);

}  // namespace opsmith
