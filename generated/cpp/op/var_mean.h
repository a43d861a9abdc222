// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensors<2> var_mean(const Tensor& self, OptionalIntList dim = {}, std::optional<Scalar> correction = {}, bool keepdim = false);
Tensors<2> var_mean_composite(const Tensor& self, OptionalIntList dim, std::optional<Scalar> correction, bool keepdim);

Tensors<2> var_mean(const Tensor& self, OptionalIntList dim, bool unbiased = true, bool keepdim = false);
Tensors<2> var_mean_composite(const Tensor& self, OptionalIntList dim, bool unbiased, bool keepdim);

Tensors<2> var_mean(const Tensor& self, bool unbiased = true);
Tensors<2> var_mean_composite(const Tensor& self, bool unbiased);

}  // namespace opsmith
