// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor round(const Tensor& self);
Tensor round_(const Tensor& self);
Tensor round_out(const Tensor& out, const Tensor& self);

Tensor round(const Tensor& self, int64_t decimals);
Tensor round_(const Tensor& self, int64_t decimals);
Tensor round_out(const Tensor& out, const Tensor& self, int64_t decimals);
Tensor round_composite(const Tensor& self, int64_t decimals);

}  // namespace opsmith
