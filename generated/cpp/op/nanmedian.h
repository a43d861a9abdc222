// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor nanmedian(const Tensor& self);
Tensor nanmedian_composite(const Tensor& self);

Tensors<2> nanmedian(const Tensor& self, int64_t dim, bool keepdim = false);
Tensors<2> nanmedian_out(const Tensors<2>& out, const Tensor& self, int64_t dim, bool keepdim = false);
TensorSpecs<2> nanmedian_shape(const Tensor& self, int64_t dim, bool keepdim);
void nanmedian_cpu(const Tensors<2>& out, const Tensor& self, int64_t dim, bool keepdim);

}  // namespace opsmith
