// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor new_empty_strided(const Tensor& self, IntList size, IntList stride, const Options& options = {});
Tensor new_empty_strided_composite(const Tensor& self, IntList size, IntList stride, const Options& options);

}  // namespace opsmith
