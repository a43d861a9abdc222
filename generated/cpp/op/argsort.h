// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor argsort(const Tensor& self, int64_t dim = -1, bool descending = false);
Tensor argsort_composite(const Tensor& self, int64_t dim, bool descending);

Tensor argsort(const Tensor& self, bool stable, int64_t dim = -1, bool descending = false);
Tensor argsort_out(const Tensor& out, const Tensor& self, bool stable, int64_t dim = -1, bool descending = false);
Tensor argsort_composite(const Tensor& self, bool stable, int64_t dim, bool descending);

}  // namespace opsmith
