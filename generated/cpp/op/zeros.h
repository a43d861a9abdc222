// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor zeros(IntList size, const Options& options = {});
Tensor zeros_out(const Tensor& out, IntList size, const Options& options = {});
Tensor zeros_composite(IntList size, const Options& options);

}  // namespace opsmith
