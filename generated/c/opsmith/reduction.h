/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_REDUCTION_H
#define OPSMITH_OPS_REDUCTION_H

#include "opsmith/core.h"

/* sum(Tensor self, *, ScalarType? dtype=None) -> Tensor
 * Adds up the elements, of the whole tensor or along `dim`. Integers give int64. */
AT_API int atg_sum(tensor* out, tensor self, int dtype);

/* sum.dim_IntList(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
 * Adds up the elements, of the whole tensor or along `dim`. Integers give int64. */
AT_API int atg_sum_dim_intlist(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, int keepdim, int dtype);
AT_API int atg_sum_dim_intlist_out(tensor* out, tensor destination, tensor self, const int64_t* dim, int64_t dim_len, int keepdim, int dtype);

/* mean(Tensor self, *, ScalarType? dtype=None) -> Tensor
 * The average of the elements, of the whole tensor or along `dim`. */
AT_API int atg_mean(tensor* out, tensor self, int dtype);

/* mean.dim(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
 * The average of the elements, of the whole tensor or along `dim`. */
AT_API int atg_mean_dim(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, int keepdim, int dtype);
AT_API int atg_mean_dim_out(tensor* out, tensor destination, tensor self, const int64_t* dim, int64_t dim_len, int keepdim, int dtype);

/* amax(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor
 * The largest element along `dim`. Ties share the gradient. */
AT_API int atg_amax(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, int keepdim);
AT_API int atg_amax_out(tensor* out, tensor destination, tensor self, const int64_t* dim, int64_t dim_len, int keepdim);

/* amin(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor
 * The smallest element along `dim`. Ties share the gradient. */
AT_API int atg_amin(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, int keepdim);
AT_API int atg_amin_out(tensor* out, tensor destination, tensor self, const int64_t* dim, int64_t dim_len, int keepdim);

/* all.dims(Tensor self, int[1]? dim=None, bool keepdim=False) -> Tensor
 * Whether every element, of the whole tensor or along `dim`, is true. */
AT_API int atg_all_dims(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, int keepdim);
AT_API int atg_all_dims_out(tensor* out, tensor destination, tensor self, const int64_t* dim, int64_t dim_len, int keepdim);

/* any.dims(Tensor self, int[1]? dim=None, bool keepdim=False) -> Tensor
 * Whether some element, of the whole tensor or along `dim`, is true. */
AT_API int atg_any_dims(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, int keepdim);
AT_API int atg_any_dims_out(tensor* out, tensor destination, tensor self, const int64_t* dim, int64_t dim_len, int keepdim);

/* sum_to_size(Tensor self, SymInt[] size) -> Tensor
 * Sums over the dimensions along which `size` would broadcast to the tensor's shape. */
AT_API int atg_sum_to_size(tensor* out, tensor self, const int64_t* size, int64_t size_len);

/* logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor
 * `log(sum(exp(input), dim))`, without overflow. */
AT_API int atg_logsumexp(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, int keepdim);
AT_API int atg_logsumexp_out(tensor* out, tensor destination, tensor self, const int64_t* dim, int64_t dim_len, int keepdim);

/* prod(Tensor self, *, ScalarType? dtype=None) -> Tensor
 * Multiplies the elements, of the whole tensor or along `dim`. Integers give int64. */
AT_API int atg_prod(tensor* out, tensor self, int dtype);

/* prod.dim_int(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
 * Multiplies the elements, of the whole tensor or along `dim`. Integers give int64. */
AT_API int atg_prod_dim_int(tensor* out, tensor self, int64_t dim, int keepdim, int dtype);
AT_API int atg_prod_dim_int_out(tensor* out, tensor destination, tensor self, int64_t dim, int keepdim, int dtype);

/* nansum(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
 * Adds up the elements that are not NaN, of the whole tensor or along `dim`. */
AT_API int atg_nansum(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, int keepdim, int dtype);
AT_API int atg_nansum_out(tensor* out, tensor destination, tensor self, const int64_t* dim, int64_t dim_len, int keepdim, int dtype);

/* _nansum(Tensor self, int[1]? dim, bool keepdim, *, ScalarType? dtype) -> Tensor
 * The kernel of `nansum`, for floats. */
AT_API int atg__nansum(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, int keepdim, int dtype);

/* nanmean(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
 * The average of the elements that are not NaN, of the whole tensor or along `dim`. */
AT_API int atg_nanmean(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, int keepdim, int dtype);
AT_API int atg_nanmean_out(tensor* out, tensor destination, tensor self, const int64_t* dim, int64_t dim_len, int keepdim, int dtype);

/* count_nonzero.dim_IntList(Tensor self, int[] dim) -> Tensor
 * How many elements are not zero, in the whole tensor or along `dim`. */
AT_API int atg_count_nonzero_dim_intlist(tensor* out, tensor self, const int64_t* dim, int64_t dim_len);

/* count_nonzero(Tensor self, int? dim=None) -> Tensor
 * How many elements are not zero, in the whole tensor or along `dim`. */
AT_API int atg_count_nonzero(tensor* out, tensor self, at_number dim);

#endif
