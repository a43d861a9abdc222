/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_DISTANCE_H
#define OPSMITH_OPS_DISTANCE_H

#include "opsmith/core.h"

/* normalize(Tensor self, float p=2.0, int[1]? dim=1, float eps=1e-12) -> Tensor
 * Divides by the `p`-norm along `dim`, or by `eps` if that is larger. */
AT_API int atg_normalize(tensor* out, tensor self, double p, const int64_t* dim, int64_t dim_len, double eps);
AT_API int atg_normalize_out(tensor* out, tensor destination, tensor self, double p, const int64_t* dim, int64_t dim_len, double eps);

/* pairwise_distance(Tensor x1, Tensor x2, float p=2, float eps=1e-06, bool keepdim=False) -> Tensor
 * The `p`-norm of `x1 - x2 + eps` along the last dimension. */
AT_API int atg_pairwise_distance(tensor* out, tensor x1, tensor x2, double p, double eps, int keepdim);

/* cosine_similarity(Tensor x1, Tensor x2, int dim=1, float eps=1e-08) -> Tensor
 * The cosine of the angle between vectors along `dim`. Each norm counts as at least `eps`. */
AT_API int atg_cosine_similarity(tensor* out, tensor x1, tensor x2, int64_t dim, double eps);

/* cosine_embedding_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, int reduction=Mean) -> Tensor
 * One minus the cosine of two vectors where the target is 1, and `max(0, cosine - margin)` where it is -1. */
AT_API int atg_cosine_embedding_loss(tensor* out, tensor input1, tensor input2, tensor target, double margin, int64_t reduction);

/* triplet_margin_loss(Tensor anchor, Tensor positive, Tensor negative, float margin=1.0, float p=2, float eps=1e-06, bool swap=False, int reduction=Mean) -> Tensor
 * By how much the negative fails to be `margin` further from the anchor than the positive is. */
AT_API int atg_triplet_margin_loss(tensor* out, tensor anchor, tensor positive, tensor negative, double margin, double p, double eps, int swap, int64_t reduction);

/* cdist(Tensor x1, Tensor x2, float p=2, int? compute_mode=None) -> Tensor
 * The `p`-norm distance from each row of `x1` to each row of `x2`. */
AT_API int atg_cdist(tensor* out, tensor x1, tensor x2, double p, at_number compute_mode);

/* _cdist(Tensor x1, Tensor x2, float p=2.0, int compute_mode=0) -> Tensor
 * The `p`-norm distance from each row of `x1` to each row of `x2`. For a `p` of 2 and over 25 rows, the default is a matrix product, which is faster but less exact for close points. */
AT_API int atg__cdist(tensor* out, tensor x1, tensor x2, double p, int64_t compute_mode);

/* _distances_by_product(Tensor x1, Tensor x2) -> Tensor
 * Euclidean distances between the rows of two batches of matrices, from their inner products. */
AT_API int atg__distances_by_product(tensor* out, tensor x1, tensor x2);

/* _distances(Tensor rows, Tensor columns, float p) -> Tensor
 * The distances from the rows of one batch of matrices to the columns of another. */
AT_API int atg__distances(tensor* out, tensor rows, tensor columns, double p);

/* _distances_backward(Tensor grad_output, Tensor rows, Tensor columns, Tensor distances, float p) -> Tensor
 * The gradient of `_distances` for its rows, when no second derivative is wanted. */
AT_API int atg__distances_backward(tensor* out, tensor grad_output, tensor rows, tensor columns, tensor distances, double p);

#endif
