// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor put_(const Tensor& self, const Tensor& index, const Tensor& source, bool accumulate = false);
Tensor put__composite(const Tensor& self, const Tensor& index, const Tensor& source, bool accumulate);

}  // namespace opsmith
