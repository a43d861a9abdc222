// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor take_along_dim(const Tensor& self, const Tensor& indices, std::optional<int64_t> dim = {});
Tensor take_along_dim_out(const Tensor& out, const Tensor& self, const Tensor& indices, std::optional<int64_t> dim = {});
Tensor take_along_dim_composite(const Tensor& self, const Tensor& indices, std::optional<int64_t> dim);

}  // namespace opsmith
