// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensors<2> topk(const Tensor& self, int64_t k, int64_t dim = -1, bool largest = true, bool sorted = true);
Tensors<2> topk_out(const Tensors<2>& out, const Tensor& self, int64_t k, int64_t dim = -1, bool largest = true, bool sorted = true);
Tensors<2> topk_composite(const Tensor& self, int64_t k, int64_t dim, bool largest, bool sorted);

}  // namespace opsmith
