// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _searchsorted(const Tensor& sorted_sequence, const Tensor& self, bool right);
TensorSpec _searchsorted_shape(const Tensor& sorted_sequence, const Tensor& self, bool right);
void _searchsorted_cpu(const Tensor& out, const Tensor& sorted_sequence, const Tensor& self, bool right);

}  // namespace opsmith
