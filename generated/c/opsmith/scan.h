/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_SCAN_H
#define OPSMITH_OPS_SCAN_H

#include "opsmith/core.h"

/* cumsum(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor
 * The running sum along `dim`. Integers give int64. */
AT_API int atg_cumsum(tensor* out, tensor self, int64_t dim, int dtype);
AT_API int atg_cumsum_(tensor* out, tensor self, int64_t dim, int dtype);
AT_API int atg_cumsum_out(tensor* out, tensor destination, tensor self, int64_t dim, int dtype);

/* cumprod(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor
 * The running product along `dim`. Integers give int64. */
AT_API int atg_cumprod(tensor* out, tensor self, int64_t dim, int dtype);
AT_API int atg_cumprod_(tensor* out, tensor self, int64_t dim, int dtype);
AT_API int atg_cumprod_out(tensor* out, tensor destination, tensor self, int64_t dim, int dtype);

/* logcumsumexp(Tensor self, int dim) -> Tensor
 * `log(cumsum(exp(input), dim))`, without overflow. */
AT_API int atg_logcumsumexp(tensor* out, tensor self, int64_t dim);
AT_API int atg_logcumsumexp_out(tensor* out, tensor destination, tensor self, int64_t dim);

/* _cumsum(Tensor self, int dim, bool reverse) -> Tensor
 * The kernel of `cumsum`, from either end, for floats and int64. */
AT_API int atg__cumsum(tensor* out, tensor self, int64_t dim, int reverse);

/* _cumprod(Tensor self, int dim, bool reverse) -> Tensor
 * The kernel of `cumprod`, from either end, for floats and int64. */
AT_API int atg__cumprod(tensor* out, tensor self, int64_t dim, int reverse);

/* _recurrence(Tensor self, Tensor factors, int dim, bool reverse) -> Tensor
 * `result[i] = input[i] + factors[i - 1] * result[i - 1]` along `dim`; with `reverse`, `i + 1`. */
AT_API int atg__recurrence(tensor* out, tensor self, tensor factors, int64_t dim, int reverse);

#endif
