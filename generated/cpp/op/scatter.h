// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor scatter(const Tensor& self, int64_t dim, const Tensor& index, const Tensor& src);
Tensor scatter_(const Tensor& self, int64_t dim, const Tensor& index, const Tensor& src);
Tensor scatter_out(const Tensor& out, const Tensor& self, int64_t dim, const Tensor& index, const Tensor& src);
void scatter_check(const Tensor& self, int64_t dim, const Tensor& index, const Tensor& src);
void scatter_cpu(const Tensor& out, int64_t dim, const Tensor& index, const Tensor& src);

Tensor scatter(const Tensor& self, int64_t dim, const Tensor& index, const Scalar& value);
Tensor scatter_(const Tensor& self, int64_t dim, const Tensor& index, const Scalar& value);
Tensor scatter_out(const Tensor& out, const Tensor& self, int64_t dim, const Tensor& index, const Scalar& value);
void scatter_check(const Tensor& self, int64_t dim, const Tensor& index, const Scalar& value);
void scatter_cpu(const Tensor& out, int64_t dim, const Tensor& index, const Scalar& value);

Tensor scatter(const Tensor& self, int64_t dim, const Tensor& index, const Tensor& src, std::string_view reduce);
Tensor scatter_(const Tensor& self, int64_t dim, const Tensor& index, const Tensor& src, std::string_view reduce);
Tensor scatter_out(const Tensor& out, const Tensor& self, int64_t dim, const Tensor& index, const Tensor& src, std::string_view reduce);
Tensor scatter_composite(const Tensor& self, int64_t dim, const Tensor& index, const Tensor& src, std::string_view reduce);

Tensor scatter(const Tensor& self, int64_t dim, const Tensor& index, const Scalar& value, std::string_view reduce);
Tensor scatter_(const Tensor& self, int64_t dim, const Tensor& index, const Scalar& value, std::string_view reduce);
Tensor scatter_out(const Tensor& out, const Tensor& self, int64_t dim, const Tensor& index, const Scalar& value, std::string_view reduce);
Tensor scatter_composite(const Tensor& self, int64_t dim, const Tensor& index, const Scalar& value, std::string_view reduce);

}  // namespace opsmith
