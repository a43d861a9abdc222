// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensors<2> _extreme(const Tensor& self, int64_t dim, bool keepdim, bool largest);
TensorSpecs<2> _extreme_shape(const Tensor& self, int64_t dim, bool keepdim, bool largest);
OPSMITH_PER_ISA(void _extreme_cpu(const Tensors<2>& out, const Tensor& self, int64_t dim, bool keepdim, bool largest))

}  // namespace opsmith
