// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensors<2> aminmax(const Tensor& self, std::optional<int64_t> dim = {}, bool keepdim = false);
Tensors<2> aminmax_out(const Tensors<2>& out, const Tensor& self, std::optional<int64_t> dim = {}, bool keepdim = false);
Tensors<2> aminmax_composite(const Tensor& self, std::optional<int64_t> dim, bool keepdim);

}  // namespace opsmith
