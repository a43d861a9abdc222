// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor index_fill(const Tensor& self, int64_t dim, const Tensor& index, const Tensor& value);
Tensor index_fill_(const Tensor& self, int64_t dim, const Tensor& index, const Tensor& value);
void index_fill_check(const Tensor& self, int64_t dim, const Tensor& index, const Tensor& value);
void index_fill_cpu(const Tensor& out, int64_t dim, const Tensor& index, const Tensor& value);

Tensor index_fill(const Tensor& self, int64_t dim, const Tensor& index, const Scalar& value);
Tensor index_fill_(const Tensor& self, int64_t dim, const Tensor& index, const Scalar& value);
void index_fill_check(const Tensor& self, int64_t dim, const Tensor& index, const Scalar& value);
void index_fill_cpu(const Tensor& out, int64_t dim, const Tensor& index, const Scalar& value);

}  // namespace opsmith
