// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor min(const Tensor& self);
Tensor min_out(const Tensor& out, const Tensor& self);
Tensor min_composite(const Tensor& self);

Tensor min(const Tensor& self, const Tensor& other);
Tensor min_out(const Tensor& out, const Tensor& self, const Tensor& other);
Tensor min_composite(const Tensor& self, const Tensor& other);

Tensors<2> min(const Tensor& self, int64_t dim, bool keepdim = false);
Tensors<2> min_out(const Tensors<2>& out, const Tensor& self, int64_t dim, bool keepdim = false);
Tensors<2> min_composite(const Tensor& self, int64_t dim, bool keepdim);

}  // namespace opsmith
