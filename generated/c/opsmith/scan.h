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
 * The kernel of `cumsum`, from either end and in the dtype of its input. */
AT_API int atg__cumsum(tensor* out, tensor self, int64_t dim, int reverse);

/* _cumprod(Tensor self, int dim, bool reverse) -> Tensor
 * The kernel of `cumprod`, from either end and in the dtype of its input. */
AT_API int atg__cumprod(tensor* out, tensor self, int64_t dim, int reverse);

/* _recurrence(Tensor self, Tensor factors, int dim, bool reverse) -> Tensor
 * `result[i] = input[i] + factors[i - 1] * result[i - 1]` along `dim`; with `reverse`, `i + 1`. */
AT_API int atg__recurrence(tensor* out, tensor self, tensor factors, int64_t dim, int reverse);

/* cummax(Tensor self, int dim) -> (Tensor values, Tensor indices)
 * The largest element so far along `dim`, and its latest index. A NaN wins. */
AT_API int atg_cummax(tensor* out, tensor self, int64_t dim);
AT_API int atg_cummax_out(tensor* out, const tensor* destination, tensor self, int64_t dim);

/* cummin(Tensor self, int dim) -> (Tensor values, Tensor indices)
 * The smallest element so far along `dim`, and its latest index. A NaN wins. */
AT_API int atg_cummin(tensor* out, tensor self, int64_t dim);
AT_API int atg_cummin_out(tensor* out, const tensor* destination, tensor self, int64_t dim);

/* _running_extreme(Tensor self, int dim, bool largest) -> (Tensor values, Tensor indices)
 * The kernel of `cummax` and `cummin`, for floats and int64. */
AT_API int atg__running_extreme(tensor* out, tensor self, int64_t dim, int largest);

/* diff(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None) -> Tensor
 * The differences of neighbours along `dim`, taken `n` times, after joining on `prepend` and `append`. */
AT_API int atg_diff(tensor* out, tensor self, int64_t n, int64_t dim, tensor prepend, tensor append);
AT_API int atg_diff_out(tensor* out, tensor destination, tensor self, int64_t n, int64_t dim, tensor prepend, tensor append);

/* trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor
 * The integral along `dim` by the trapezoid rule, for samples at the points `x`. */
AT_API int atg_trapezoid_x(tensor* out, tensor y, tensor x, int64_t dim);

/* trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor
 * The integral along `dim` by the trapezoid rule, for samples `dx` apart. */
AT_API int atg_trapezoid_dx(tensor* out, tensor y, at_number dx, int64_t dim);

/* cumulative_trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor
 * The running integral along `dim` by the trapezoid rule, for samples at the points `x`. */
AT_API int atg_cumulative_trapezoid_x(tensor* out, tensor y, tensor x, int64_t dim);

/* cumulative_trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor
 * The running integral along `dim` by the trapezoid rule, for samples `dx` apart. */
AT_API int atg_cumulative_trapezoid_dx(tensor* out, tensor y, at_number dx, int64_t dim);

#endif
