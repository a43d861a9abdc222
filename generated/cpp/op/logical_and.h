// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor logical_and(const Tensor& self, const Tensor& other);
Tensor logical_and_(const Tensor& self, const Tensor& other);
Tensor logical_and_out(const Tensor& out, const Tensor& self, const Tensor& other);

}  // namespace opsmith
