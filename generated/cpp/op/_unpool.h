// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _unpool(const Tensor& self, const Tensor& indices, IntList size, bool transposed);
TensorSpec _unpool_shape(const Tensor& self, const Tensor& indices, IntList size, bool transposed);
void _unpool_cpu(const Tensor& out, const Tensor& self, const Tensor& indices, IntList size, bool transposed);

}  // namespace opsmith
