// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor median(const Tensor& self);
Tensor median_composite(const Tensor& self);

Tensors<2> median(const Tensor& self, int64_t dim, bool keepdim = false);
Tensors<2> median_out(const Tensors<2>& out, const Tensor& self, int64_t dim, bool keepdim = false);
TensorSpecs<2> median_shape(const Tensor& self, int64_t dim, bool keepdim);
void median_cpu(const Tensors<2>& out, const Tensor& self, int64_t dim, bool keepdim);

}  // namespace opsmith
