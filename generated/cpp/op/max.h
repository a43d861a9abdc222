// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor max(const Tensor& self);
Tensor max_out(const Tensor& out, const Tensor& self);
Tensor max_composite(const Tensor& self);

Tensor max(const Tensor& self, const Tensor& other);
Tensor max_out(const Tensor& out, const Tensor& self, const Tensor& other);
Tensor max_composite(const Tensor& self, const Tensor& other);

Tensors<2> max(const Tensor& self, int64_t dim, bool keepdim = false);
Tensors<2> max_out(const Tensors<2>& out, const Tensor& self, int64_t dim, bool keepdim = false);
Tensors<2> max_composite(const Tensor& self, int64_t dim, bool keepdim);

}  // namespace opsmith
