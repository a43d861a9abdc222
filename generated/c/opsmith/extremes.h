/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_EXTREMES_H
#define OPSMITH_OPS_EXTREMES_H

#include "opsmith/core.h"

/* argmax(Tensor self, int? dim=None, bool keepdim=False) -> Tensor
 * The index of the first largest element, in the flattened tensor or along `dim`. A NaN wins. */
AT_API int atg_argmax(tensor* out, tensor self, at_number dim, int keepdim);
AT_API int atg_argmax_out(tensor* out, tensor destination, tensor self, at_number dim, int keepdim);

/* max(Tensor self) -> Tensor
 * The largest element; NaN if there is one. Ties share the gradient. */
AT_API int atg_max(tensor* out, tensor self);
AT_API int atg_max_out(tensor* out, tensor destination, tensor self);

/* max.other(Tensor self, Tensor other) -> Tensor
 * The larger of each pair of elements; NaN if either is. */
AT_API int atg_max_other(tensor* out, tensor self, tensor other);
AT_API int atg_max_other_out(tensor* out, tensor destination, tensor self, tensor other);

/* max.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
 * The first largest element along `dim`, and its index. A NaN wins. */
AT_API int atg_max_dim(tensor* out, tensor self, int64_t dim, int keepdim);
AT_API int atg_max_dim_out(tensor* out, const tensor* destination, tensor self, int64_t dim, int keepdim);

/* argmin(Tensor self, int? dim=None, bool keepdim=False) -> Tensor
 * The index of the first smallest element, in the flattened tensor or along `dim`. A NaN wins. */
AT_API int atg_argmin(tensor* out, tensor self, at_number dim, int keepdim);
AT_API int atg_argmin_out(tensor* out, tensor destination, tensor self, at_number dim, int keepdim);

/* min(Tensor self) -> Tensor
 * The smallest element; NaN if there is one. Ties share the gradient. */
AT_API int atg_min(tensor* out, tensor self);
AT_API int atg_min_out(tensor* out, tensor destination, tensor self);

/* min.other(Tensor self, Tensor other) -> Tensor
 * The smaller of each pair of elements; NaN if either is. */
AT_API int atg_min_other(tensor* out, tensor self, tensor other);
AT_API int atg_min_other_out(tensor* out, tensor destination, tensor self, tensor other);

/* min.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
 * The first smallest element along `dim`, and its index. A NaN wins. */
AT_API int atg_min_dim(tensor* out, tensor self, int64_t dim, int keepdim);
AT_API int atg_min_dim_out(tensor* out, const tensor* destination, tensor self, int64_t dim, int keepdim);

/* aminmax(Tensor self, *, int? dim=None, bool keepdim=False) -> (Tensor min, Tensor max)
 * The smallest and the largest element, of the whole tensor or along `dim`. */
AT_API int atg_aminmax(tensor* out, tensor self, at_number dim, int keepdim);
AT_API int atg_aminmax_out(tensor* out, const tensor* destination, tensor self, at_number dim, int keepdim);

/* _extreme(Tensor self, int dim, bool keepdim, bool largest) -> (Tensor values, Tensor indices)
 * The kernel of `max`, `min`, `argmax` and `argmin`. */
AT_API int atg__extreme(tensor* out, tensor self, int64_t dim, int keepdim, int largest);

#endif
