// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor dot(const Tensor& self, const Tensor& tensor_);
Tensor dot_out(const Tensor& out, const Tensor& self, const Tensor& tensor_);
Tensor dot_composite(const Tensor& self, const Tensor& tensor_);

}  // namespace opsmith
