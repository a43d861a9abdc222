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

#endif
