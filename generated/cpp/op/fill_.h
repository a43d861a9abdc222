// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor fill_(const Tensor& self, const Scalar& value);
Tensor fill__composite(const Tensor& self, const Scalar& value);

Tensor fill_(const Tensor& self, const Tensor& value);
Tensor fill__composite(const Tensor& self, const Tensor& value);

}  // namespace opsmith
