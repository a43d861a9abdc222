// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor scatter_add(const Tensor& self, int64_t dim, const Tensor& index, const Tensor& src);
Tensor scatter_add_(const Tensor& self, int64_t dim, const Tensor& index, const Tensor& src);
Tensor scatter_add_out(const Tensor& out, const Tensor& self, int64_t dim, const Tensor& index, const Tensor& src);
void scatter_add_check(const Tensor& self, int64_t dim, const Tensor& index, const Tensor& src);
void scatter_add_cpu(const Tensor& out, int64_t dim, const Tensor& index, const Tensor& src);

}  // namespace opsmith
