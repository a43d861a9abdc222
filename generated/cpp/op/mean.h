// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor mean(const Tensor& self, std::optional<DType> dtype = {});
Tensor mean_composite(const Tensor& self, std::optional<DType> dtype);

Tensor mean(const Tensor& self, OptionalIntList dim, bool keepdim = false, std::optional<DType> dtype = {});
Tensor mean_out(const Tensor& out, const Tensor& self, OptionalIntList dim, bool keepdim = false, std::optional<DType> dtype = {});
Tensor mean_composite(const Tensor& self, OptionalIntList dim, bool keepdim, std::optional<DType> dtype);

}  // namespace opsmith
