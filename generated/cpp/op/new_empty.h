// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor new_empty(const Tensor& self, IntList size, const Options& options = {});
Tensor new_empty_composite(const Tensor& self, IntList size, const Options& options);

}  // namespace opsmith
