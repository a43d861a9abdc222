// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _repeat_indices(const Tensor& repeats);
Tensor _repeat_indices_cpu(const Tensor& repeats);

}  // namespace opsmith
