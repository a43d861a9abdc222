// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor channel_shuffle(const Tensor& self, int64_t groups);
Tensor channel_shuffle_composite(const Tensor& self, int64_t groups);

}  // namespace opsmith
