// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor count_nonzero(const Tensor& self, IntList dim);
Tensor count_nonzero_composite(const Tensor& self, IntList dim);

Tensor count_nonzero(const Tensor& self, std::optional<int64_t> dim = {});
Tensor count_nonzero_composite(const Tensor& self, std::optional<int64_t> dim);

}  // namespace opsmith
