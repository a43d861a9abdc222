// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor scalar_tensor(const Scalar& s, const Options& options = {});
Tensor scalar_tensor_composite(const Scalar& s, const Options& options);

}  // namespace opsmith
