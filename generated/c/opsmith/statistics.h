/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_STATISTICS_H
#define OPSMITH_OPS_STATISTICS_H

#include "opsmith/core.h"

/* var.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor
 * The variance along `dim`. The divisor is the count less `correction`, which defaults to 1. */
AT_API int atg_var_correction(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, at_number correction, int keepdim);
AT_API int atg_var_correction_out(tensor* out, tensor destination, tensor self, const int64_t* dim, int64_t dim_len, at_number correction, int keepdim);

/* var.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor
 * The variance along `dim`. With `unbiased`, the divisor is the count less 1. */
AT_API int atg_var_dim(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, int unbiased, int keepdim);
AT_API int atg_var_dim_out(tensor* out, tensor destination, tensor self, const int64_t* dim, int64_t dim_len, int unbiased, int keepdim);

/* var(Tensor self, bool unbiased=True) -> Tensor
 * The variance of all elements. With `unbiased`, the divisor is the count less 1. */
AT_API int atg_var(tensor* out, tensor self, int unbiased);

/* var_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> (Tensor, Tensor)
 * The variance and the mean along `dim`. The divisor is the count less `correction`, which defaults to 1. */
AT_API int atg_var_mean_correction(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, at_number correction, int keepdim);

/* var_mean.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> (Tensor, Tensor)
 * The variance and the mean along `dim`. With `unbiased`, the divisor is the count less 1. */
AT_API int atg_var_mean_dim(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, int unbiased, int keepdim);

/* var_mean(Tensor self, bool unbiased=True) -> (Tensor, Tensor)
 * The variance and the mean of all elements. With `unbiased`, the divisor is the count less 1. */
AT_API int atg_var_mean(tensor* out, tensor self, int unbiased);

/* std.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor
 * The standard deviation along `dim`. The divisor is the count less `correction`, which defaults to 1. */
AT_API int atg_std_correction(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, at_number correction, int keepdim);
AT_API int atg_std_correction_out(tensor* out, tensor destination, tensor self, const int64_t* dim, int64_t dim_len, at_number correction, int keepdim);

/* std.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor
 * The standard deviation along `dim`. With `unbiased`, the divisor is the count less 1. */
AT_API int atg_std_dim(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, int unbiased, int keepdim);
AT_API int atg_std_dim_out(tensor* out, tensor destination, tensor self, const int64_t* dim, int64_t dim_len, int unbiased, int keepdim);

/* std(Tensor self, bool unbiased=True) -> Tensor
 * The standard deviation of all elements. With `unbiased`, the divisor is the count less 1. */
AT_API int atg_std(tensor* out, tensor self, int unbiased);

/* std_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> (Tensor, Tensor)
 * The standard deviation and the mean along `dim`. The divisor is the count less `correction`, which defaults to 1. */
AT_API int atg_std_mean_correction(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, at_number correction, int keepdim);

/* std_mean.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> (Tensor, Tensor)
 * The standard deviation and the mean along `dim`. With `unbiased`, the divisor is the count less 1. */
AT_API int atg_std_mean_dim(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, int unbiased, int keepdim);

/* std_mean(Tensor self, bool unbiased=True) -> (Tensor, Tensor)
 * The standard deviation and the mean of all elements. With `unbiased`, the divisor is the count less 1. */
AT_API int atg_std_mean(tensor* out, tensor self, int unbiased);

/* _moments(Tensor self, float divisor, bool root) -> (Tensor spread, Tensor mean)
 * The variance, or its root, and the mean along the middle one of three dimensions. */
AT_API int atg__moments(tensor* out, tensor self, double divisor, int root);

/* cov(Tensor self, *, int correction=1, Tensor? fweights=None, Tensor? aweights=None) -> Tensor
 * The covariance of each pair of rows. Column `i` counts `fweights[i]` times and has the weight `aweights[i]`. */
AT_API int atg_cov(tensor* out, tensor self, int64_t correction, tensor fweights, tensor aweights);

/* corrcoef(Tensor self) -> Tensor
 * Pearson's correlation coefficient of each pair of rows. */
AT_API int atg_corrcoef(tensor* out, tensor self);

#endif
