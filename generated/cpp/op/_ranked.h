// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensors<2> _ranked(const Tensor& self, int64_t dim, int64_t first, int64_t count, bool descending);
TensorSpecs<2> _ranked_shape(const Tensor& self, int64_t dim, int64_t first, int64_t count, bool descending);
void _ranked_cpu(const Tensors<2>& out, const Tensor& self, int64_t dim, int64_t first, int64_t count, bool descending);

}  // namespace opsmith
