// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _pad(const Tensor& self, IntList pad, int64_t mode);
TensorSpec _pad_shape(const Tensor& self, IntList pad, int64_t mode);
void _pad_cpu(const Tensor& out, const Tensor& self, IntList pad, int64_t mode);

}  // namespace opsmith
