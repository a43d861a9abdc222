// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor new_full(const Tensor& self, IntList size, const Scalar& fill_value, const Options& options = {});
Tensor new_full_composite(const Tensor& self, IntList size, const Scalar& fill_value, const Options& options);

}  // namespace opsmith
