/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_EMBEDDING_H
#define OPSMITH_OPS_EMBEDDING_H

#include "opsmith/core.h"

/* embedding(Tensor weight, Tensor indices, SymInt padding_idx=-1, bool scale_grad_by_freq=False, bool sparse=False) -> Tensor
 * The rows of `weight` that `indices` name. Row `padding_idx` gets no gradient. */
AT_API int atg_embedding(tensor* out, tensor weight, tensor indices, int64_t padding_idx, int scale_grad_by_freq, int sparse);

/* embedding_dense_backward(Tensor grad_output, Tensor indices, SymInt num_weights, SymInt padding_idx, bool scale_grad_by_freq) -> Tensor
 * The gradient of `embedding` for its weight. */
AT_API int atg_embedding_dense_backward(tensor* out, tensor grad_output, tensor indices, int64_t num_weights, int64_t padding_idx, int scale_grad_by_freq);

/* embedding_renorm_(Tensor(a!) self, Tensor indices, float max_norm, float norm_type) -> Tensor(a!)
 * Of the rows that `indices` name, scales those whose norm exceeds `max_norm` down to it, unseen by autograd. */
AT_API int atg_embedding_renorm_(tensor* out, tensor self, tensor indices, double max_norm, double norm_type);

/* _functional_embedding(Tensor input, Tensor weight, int? padding_idx=None, float? max_norm=None, float norm_type=2.0, bool scale_grad_by_freq=False, bool sparse=False) -> Tensor
 * The rows of `weight` that `input` names. Row `padding_idx` gets no gradient. With `max_norm`, longer rows among them are first scaled down, in `weight` itself. */
AT_API int atg__functional_embedding(tensor* out, tensor input, tensor weight, at_number padding_idx, at_number max_norm, double norm_type, int scale_grad_by_freq, int sparse);

/* _functional_embedding_bag(Tensor input, Tensor weight, Tensor? offsets=None, float? max_norm=None, float norm_type=2, bool scale_grad_by_freq=False, str mode="mean", bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int? padding_idx=None) -> Tensor
 * The "sum", "mean" or "max" of each bag of rows of `weight`. A bag is a row of a matrix `input`, or the stretch of a vector `input` that starts at one of `offsets`. An empty bag gives zeros, and `padding_idx` is left out. */
AT_API int atg__functional_embedding_bag(tensor* out, tensor input, tensor weight, tensor offsets, at_number max_norm, double norm_type, int scale_grad_by_freq, const char* mode, int sparse, tensor per_sample_weights, int include_last_offset, at_number padding_idx);

/* _assign_bags(Tensor indices, Tensor offsets, bool include_last_offset, int num_weights, int padding_idx) -> (Tensor, Tensor)
 * The bag of each index, or -1 if it is in none, and the size of each bag. */
AT_API int atg__assign_bags(tensor* out, tensor indices, tensor offsets, int include_last_offset, int64_t num_weights, int64_t padding_idx);

/* _sum_rows(Tensor source, Tensor picks, Tensor places, Tensor? scales, int rows) -> Tensor
 * A matrix of `rows` rows, where each row `picks[i]` of `source`, times `scales[i]`, is added to row `places[i]`. A pair with -1 in it is passed over. */
AT_API int atg__sum_rows(tensor* out, tensor source, tensor picks, tensor places, tensor scales, int64_t rows);

/* _dot_rows(Tensor left, Tensor left_rows, Tensor right, Tensor right_rows) -> Tensor
 * The inner products of pairs of rows of two matrices, or 0 for a pair with -1 in it. */
AT_API int atg__dot_rows(tensor* out, tensor left, tensor left_rows, tensor right, tensor right_rows);

/* _argmax_rows(Tensor source, Tensor picks, Tensor places, int rows) -> Tensor
 * For the groups that `_sum_rows` would add up, the row of `source` that is largest in each column, or 0. */
AT_API int atg__argmax_rows(tensor* out, tensor source, tensor picks, tensor places, int64_t rows);

/* _scale_gradient(Tensor self, Tensor factor) -> Tensor
 * The same elements, with a gradient that is multiplied by `factor`. */
AT_API int atg__scale_gradient(tensor* out, tensor self, tensor factor);

/* one_hot(Tensor self, int num_classes=-1) -> Tensor
 * Adds a last dimension that is 1 at each element's value and 0 elsewhere. By default it is just long enough. */
AT_API int atg_one_hot(tensor* out, tensor self, int64_t num_classes);

#endif
