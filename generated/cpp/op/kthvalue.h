// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensors<2> kthvalue(const Tensor& self, int64_t k, int64_t dim = -1, bool keepdim = false);
Tensors<2> kthvalue_out(const Tensors<2>& out, const Tensor& self, int64_t k, int64_t dim = -1, bool keepdim = false);
Tensors<2> kthvalue_composite(const Tensor& self, int64_t k, int64_t dim, bool keepdim);

}  // namespace opsmith
