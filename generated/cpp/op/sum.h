// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor sum(const Tensor& self, std::optional<DType> dtype = {});

Tensor sum(const Tensor& self, OptionalIntList dim, bool keepdim = false, std::optional<DType> dtype = {});
Tensor sum_out(const Tensor& out, const Tensor& self, OptionalIntList dim, bool keepdim = false, std::optional<DType> dtype = {});

}  // namespace opsmith
