// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor index_copy(const Tensor& self, int64_t dim, const Tensor& index, const Tensor& source);
Tensor index_copy_(const Tensor& self, int64_t dim, const Tensor& index, const Tensor& source);
Tensor index_copy_out(const Tensor& out, const Tensor& self, int64_t dim, const Tensor& index, const Tensor& source);
void index_copy_check(const Tensor& self, int64_t dim, const Tensor& index, const Tensor& source);
void index_copy_cpu(const Tensor& out, int64_t dim, const Tensor& index, const Tensor& source);

}  // namespace opsmith
