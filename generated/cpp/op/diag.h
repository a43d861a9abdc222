// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor diag(const Tensor& self, int64_t diagonal = 0);
Tensor diag_out(const Tensor& out, const Tensor& self, int64_t diagonal = 0);
Tensor diag_composite(const Tensor& self, int64_t diagonal);

}  // namespace opsmith
