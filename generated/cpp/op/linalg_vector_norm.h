// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor linalg_vector_norm(const Tensor& self, const Scalar& ord = 2, OptionalIntList dim = {}, bool keepdim = false, std::optional<DType> dtype = {});
Tensor linalg_vector_norm_out(const Tensor& out, const Tensor& self, const Scalar& ord = 2, OptionalIntList dim = {}, bool keepdim = false, std::optional<DType> dtype = {});
Tensor linalg_vector_norm_composite(const Tensor& self, const Scalar& ord, OptionalIntList dim, bool keepdim, std::optional<DType> dtype);

}  // namespace opsmith
