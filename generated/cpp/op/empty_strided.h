// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor empty_strided(IntList size, IntList stride, const Options& options = {});
Tensor empty_strided_composite(IntList size, IntList stride, const Options& options);

}  // namespace opsmith
