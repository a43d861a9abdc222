/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_NORMS_H
#define OPSMITH_OPS_NORMS_H

#include "opsmith/core.h"

/* linalg_vector_norm(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
 * The norm of order `ord`, of all elements or along `dim`. Order 0 counts those that are not zero. */
AT_API int atg_linalg_vector_norm(tensor* out, tensor self, at_number ord, const int64_t* dim, int64_t dim_len, int keepdim, int dtype);
AT_API int atg_linalg_vector_norm_out(tensor* out, tensor destination, tensor self, at_number ord, const int64_t* dim, int64_t dim_len, int keepdim, int dtype);

/* _sum_of_squares(Tensor self, int[1]? dim, bool keepdim) -> Tensor
 * The sum of the squares along `dim`. */
AT_API int atg__sum_of_squares(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, int keepdim);

/* _sum_of_magnitudes(Tensor self, int[1]? dim, bool keepdim) -> Tensor
 * The sum of the absolute values along `dim`. */
AT_API int atg__sum_of_magnitudes(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, int keepdim);

/* norm.ScalarOpt_dim_dtype(Tensor self, Scalar? p=None, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
 * The vector norm of order `p`, by default 2, of all elements or along `dim`. */
AT_API int atg_norm_scalaropt_dim_dtype(tensor* out, tensor self, at_number p, const int64_t* dim, int64_t dim_len, int keepdim, int dtype);
AT_API int atg_norm_scalaropt_dim_dtype_out(tensor* out, tensor destination, tensor self, at_number p, const int64_t* dim, int64_t dim_len, int keepdim, int dtype);

/* _frobenius_norm(Tensor self, str p, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
 * With `p='fro'`, the root of the sum of the squares, of all elements or along one or two dimensions. */
AT_API int atg__frobenius_norm(tensor* out, tensor self, const char* p, const int64_t* dim, int64_t dim_len, int keepdim, int dtype);
AT_API int atg__frobenius_norm_out(tensor* out, tensor destination, tensor self, const char* p, const int64_t* dim, int64_t dim_len, int keepdim, int dtype);

/* dist(Tensor self, Tensor other, Scalar p=2) -> Tensor
 * The norm of order `p` of the difference. */
AT_API int atg_dist(tensor* out, tensor self, tensor other, at_number p);

/* renorm(Tensor self, Scalar p, int dim, Scalar maxnorm) -> Tensor
 * Scales down each slice along `dim` whose norm of order `p` exceeds `maxnorm`. */
AT_API int atg_renorm(tensor* out, tensor self, at_number p, int64_t dim, at_number maxnorm);
AT_API int atg_renorm_(tensor* out, tensor self, at_number p, int64_t dim, at_number maxnorm);
AT_API int atg_renorm_out(tensor* out, tensor destination, tensor self, at_number p, int64_t dim, at_number maxnorm);

#endif
