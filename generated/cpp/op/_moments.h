// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensors<2> _moments(const Tensor& self, double divisor, bool root);
TensorSpecs<2> _moments_shape(const Tensor& self, double divisor, bool root);
void _moments_cpu(const Tensors<2>& out, const Tensor& self, double divisor, bool root);

}  // namespace opsmith
