// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor logical_xor(const Tensor& self, const Tensor& other);
Tensor logical_xor_(const Tensor& self, const Tensor& other);
Tensor logical_xor_out(const Tensor& out, const Tensor& self, const Tensor& other);

}  // namespace opsmith
