// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor pixel_shuffle(const Tensor& self, int64_t upscale_factor);
Tensor pixel_shuffle_composite(const Tensor& self, int64_t upscale_factor);

}  // namespace opsmith
