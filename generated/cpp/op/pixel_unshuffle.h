// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor pixel_unshuffle(const Tensor& self, int64_t downscale_factor);
Tensor pixel_unshuffle_composite(const Tensor& self, int64_t downscale_factor);

}  // namespace opsmith
