// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor cov(const Tensor& self, int64_t correction = 1, const Tensor& fweights = {}, const Tensor& aweights = {});
Tensor cov_composite(const Tensor& self, int64_t correction, const Tensor& fweights, const Tensor& aweights);

}  // namespace opsmith
