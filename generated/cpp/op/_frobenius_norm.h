// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _frobenius_norm(const Tensor& self, std::string_view p, OptionalIntList dim = {}, bool keepdim = false, std::optional<DType> dtype = {});
Tensor _frobenius_norm_out(const Tensor& out, const Tensor& self, std::string_view p, OptionalIntList dim = {}, bool keepdim = false, std::optional<DType> dtype = {});
Tensor _frobenius_norm_composite(const Tensor& self, std::string_view p, OptionalIntList dim, bool keepdim, std::optional<DType> dtype);

}  // namespace opsmith
