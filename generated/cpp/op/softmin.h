// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor softmin(const Tensor& self, std::optional<int64_t> dim = {}, int64_t _stacklevel = 3, std::optional<DType> dtype = {});
Tensor softmin_composite(const Tensor& self, std::optional<int64_t> dim, int64_t _stacklevel, std::optional<DType> dtype);

}  // namespace opsmith
