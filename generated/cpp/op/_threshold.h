// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _threshold(const Tensor& self, const Scalar& threshold, const Scalar& value);

}  // namespace opsmith
