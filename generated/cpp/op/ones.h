// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor ones(IntList size, const Options& options = {});
Tensor ones_out(const Tensor& out, IntList size, const Options& options = {});
Tensor ones_composite(IntList size, const Options& options);

}  // namespace opsmith
