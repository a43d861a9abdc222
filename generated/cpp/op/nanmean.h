// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor nanmean(const Tensor& self, OptionalIntList dim = {}, bool keepdim = false, std::optional<DType> dtype = {});
Tensor nanmean_out(const Tensor& out, const Tensor& self, OptionalIntList dim = {}, bool keepdim = false, std::optional<DType> dtype = {});
Tensor nanmean_composite(const Tensor& self, OptionalIntList dim, bool keepdim, std::optional<DType> dtype);

}  // namespace opsmith
