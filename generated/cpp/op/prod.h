// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor prod(const Tensor& self, std::optional<DType> dtype = {});
Tensor prod_composite(const Tensor& self, std::optional<DType> dtype);

Tensor prod(const Tensor& self, int64_t dim, bool keepdim = false, std::optional<DType> dtype = {});
Tensor prod_out(const Tensor& out, const Tensor& self, int64_t dim, bool keepdim = false, std::optional<DType> dtype = {});

}  // namespace opsmith
