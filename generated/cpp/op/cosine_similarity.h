// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor cosine_similarity(const Tensor& x1, const Tensor& x2, int64_t dim = 1, double eps = 1e-08);
Tensor cosine_similarity_composite(const Tensor& x1, const Tensor& x2, int64_t dim, double eps);

}  // namespace opsmith
