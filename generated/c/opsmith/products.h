/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_PRODUCTS_H
#define OPSMITH_OPS_PRODUCTS_H

#include "opsmith/core.h"

/* einsum(str equation, Tensor[] tensors, *, int[]? path=None) -> Tensor
 * Sums products of elements as `equation` says, in Einstein's notation. `path` lists pairs of positions to contract, each result going to the end; without it, the pair with the smallest result goes first. */
AT_API int atg_einsum(tensor* out, const char* equation, const tensor* tensors, int64_t tensors_len, const int64_t* path, int64_t path_len);

/* tensordot(Tensor self, Tensor other, int[] dims_self, int[] dims_other) -> Tensor
 * Sums products over pairs of dimensions. The other dimensions of `input` come first, then those of `other`. */
AT_API int atg_tensordot(tensor* out, tensor self, tensor other, const int64_t* dims_self, int64_t dims_self_len, const int64_t* dims_other, int64_t dims_other_len);
AT_API int atg_tensordot_out(tensor* out, tensor destination, tensor self, tensor other, const int64_t* dims_self, int64_t dims_self_len, const int64_t* dims_other, int64_t dims_other_len);

/* inner(Tensor self, Tensor other) -> Tensor
 * Sums products over the last dimension of each. A 0-dim tensor just multiplies. */
AT_API int atg_inner(tensor* out, tensor self, tensor other);
AT_API int atg_inner_out(tensor* out, tensor destination, tensor self, tensor other);

/* kron(Tensor self, Tensor other) -> Tensor
 * The Kronecker product, which has a block of `other` times each element of `input`. */
AT_API int atg_kron(tensor* out, tensor self, tensor other);
AT_API int atg_kron_out(tensor* out, tensor destination, tensor self, tensor other);

/* linalg_vecdot(Tensor x, Tensor y, *, int dim=-1) -> Tensor
 * The inner products of the vectors along `dim`, after broadcasting. */
AT_API int atg_linalg_vecdot(tensor* out, tensor x, tensor y, int64_t dim);
AT_API int atg_linalg_vecdot_out(tensor* out, tensor destination, tensor x, tensor y, int64_t dim);

/* linalg_multi_dot(Tensor[] tensors) -> Tensor
 * The product of a chain of matrices, in the cheapest order. The first and last may be vectors. */
AT_API int atg_linalg_multi_dot(tensor* out, const tensor* tensors, int64_t tensors_len);
AT_API int atg_linalg_multi_dot_out(tensor* out, tensor destination, const tensor* tensors, int64_t tensors_len);

/* linalg_cross(Tensor self, Tensor other, *, int dim=-1) -> Tensor
 * The cross products of the vectors of size 3 along `dim`. The other dimensions broadcast. */
AT_API int atg_linalg_cross(tensor* out, tensor self, tensor other, int64_t dim);
AT_API int atg_linalg_cross_out(tensor* out, tensor destination, tensor self, tensor other, int64_t dim);

/* cross(Tensor self, Tensor other, int? dim=None) -> Tensor
 * The cross products of the vectors along `dim`, by default the first dimension of size 3. */
AT_API int atg_cross(tensor* out, tensor self, tensor other, at_number dim);
AT_API int atg_cross_out(tensor* out, tensor destination, tensor self, tensor other, at_number dim);

/* bilinear(Tensor input1, Tensor input2, Tensor weight, Tensor? bias=None) -> Tensor
 * `input1 @ weight[o] @ input2 + bias[o]` for each output feature `o`. */
AT_API int atg_bilinear(tensor* out, tensor input1, tensor input2, tensor weight, tensor bias);

/* _bilinear(Tensor input1, Tensor input2, Tensor weight) -> Tensor
 * `einsum('bi,bj,oij->bo')`, a few rows at a time, and without saving what lies between. */
AT_API int atg__bilinear(tensor* out, tensor input1, tensor input2, tensor weight);

/* _bilinear_weight(Tensor grad_output, Tensor input1, Tensor input2) -> Tensor
 * `einsum('bo,bi,bj->oij')`, a few rows at a time, and without saving what lies between. */
AT_API int atg__bilinear_weight(tensor* out, tensor grad_output, tensor input1, tensor input2);

#endif
