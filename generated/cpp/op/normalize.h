// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor normalize(const Tensor& self, double p = 2.0, OptionalIntList dim = {1}, double eps = 1e-12);
Tensor normalize_out(const Tensor& out, const Tensor& self, double p = 2.0, OptionalIntList dim = {1}, double eps = 1e-12);
Tensor normalize_composite(const Tensor& self, double p, OptionalIntList dim, double eps);

}  // namespace opsmith
