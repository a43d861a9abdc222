// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensors<2> frexp(const Tensor& self);
Tensors<2> frexp_out(const Tensors<2>& out, const Tensor& self);
TensorSpecs<2> frexp_shape(const Tensor& self);
void frexp_cpu(const Tensors<2>& out, const Tensor& self);

}  // namespace opsmith
