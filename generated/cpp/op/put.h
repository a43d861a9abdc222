// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor put(const Tensor& self, const Tensor& index, const Tensor& source, bool accumulate = false);
Tensor put_composite(const Tensor& self, const Tensor& index, const Tensor& source, bool accumulate);

}  // namespace opsmith
