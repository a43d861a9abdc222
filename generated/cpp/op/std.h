// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor std(const Tensor& self, OptionalIntList dim = {}, std::optional<Scalar> correction = {}, bool keepdim = false);
Tensor std_out(const Tensor& out, const Tensor& self, OptionalIntList dim = {}, std::optional<Scalar> correction = {}, bool keepdim = false);
Tensor std_composite(const Tensor& self, OptionalIntList dim, std::optional<Scalar> correction, bool keepdim);

Tensor std(const Tensor& self, OptionalIntList dim, bool unbiased = true, bool keepdim = false);
Tensor std_out(const Tensor& out, const Tensor& self, OptionalIntList dim, bool unbiased = true, bool keepdim = false);
Tensor std_composite(const Tensor& self, OptionalIntList dim, bool unbiased, bool keepdim);

Tensor std(const Tensor& self, bool unbiased = true);
Tensor std_composite(const Tensor& self, bool unbiased);

}  // namespace opsmith
