// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensors<2> _running_extreme(const Tensor& self, int64_t dim, bool largest);
TensorSpecs<2> _running_extreme_shape(const Tensor& self, int64_t dim, bool largest);
void _running_extreme_cpu(const Tensors<2>& out, const Tensor& self, int64_t dim, bool largest);

}  // namespace opsmith
