/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_MATMUL_H
#define OPSMITH_OPS_MATMUL_H

#include "opsmith/core.h"

/* mm(Tensor self, Tensor mat2) -> Tensor
 * The product of two matrices. */
AT_API int atg_mm(tensor* out, tensor self, tensor mat2);
AT_API int atg_mm_out(tensor* out, tensor destination, tensor self, tensor mat2);

/* addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
 * `beta * input + alpha * (mat1 @ mat2)`. With a `beta` of 0, `input` is not read. */
AT_API int atg_addmm(tensor* out, tensor self, tensor mat1, tensor mat2, at_number beta, at_number alpha);
AT_API int atg_addmm_(tensor* out, tensor self, tensor mat1, tensor mat2, at_number beta, at_number alpha);
AT_API int atg_addmm_out(tensor* out, tensor destination, tensor self, tensor mat1, tensor mat2, at_number beta, at_number alpha);

/* bmm(Tensor self, Tensor mat2) -> Tensor
 * The products of two batches of matrices. */
AT_API int atg_bmm(tensor* out, tensor self, tensor mat2);
AT_API int atg_bmm_out(tensor* out, tensor destination, tensor self, tensor mat2);

/* baddbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
 * `beta * input + alpha * (batch1 @ batch2)`. With a `beta` of 0, `input` is not read. */
AT_API int atg_baddbmm(tensor* out, tensor self, tensor batch1, tensor batch2, at_number beta, at_number alpha);
AT_API int atg_baddbmm_(tensor* out, tensor self, tensor batch1, tensor batch2, at_number beta, at_number alpha);
AT_API int atg_baddbmm_out(tensor* out, tensor destination, tensor self, tensor batch1, tensor batch2, at_number beta, at_number alpha);

/* addbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
 * `beta * input + alpha * (batch1 @ batch2).sum(0)`. With a `beta` of 0, `input` is not read. */
AT_API int atg_addbmm(tensor* out, tensor self, tensor batch1, tensor batch2, at_number beta, at_number alpha);
AT_API int atg_addbmm_(tensor* out, tensor self, tensor batch1, tensor batch2, at_number beta, at_number alpha);
AT_API int atg_addbmm_out(tensor* out, tensor destination, tensor self, tensor batch1, tensor batch2, at_number beta, at_number alpha);

/* addmv(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor
 * `beta * input + alpha * (mat @ vec)`. With a `beta` of 0, `input` is not read. */
AT_API int atg_addmv(tensor* out, tensor self, tensor mat, tensor vec, at_number beta, at_number alpha);
AT_API int atg_addmv_(tensor* out, tensor self, tensor mat, tensor vec, at_number beta, at_number alpha);
AT_API int atg_addmv_out(tensor* out, tensor destination, tensor self, tensor mat, tensor vec, at_number beta, at_number alpha);

/* addr(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
 * `beta * input + alpha * outer(vec1, vec2)`. With a `beta` of 0, `input` is not read. */
AT_API int atg_addr(tensor* out, tensor self, tensor vec1, tensor vec2, at_number beta, at_number alpha);
AT_API int atg_addr_(tensor* out, tensor self, tensor vec1, tensor vec2, at_number beta, at_number alpha);
AT_API int atg_addr_out(tensor* out, tensor destination, tensor self, tensor vec1, tensor vec2, at_number beta, at_number alpha);

/* mv(Tensor self, Tensor vec) -> Tensor
 * The product of a matrix and a vector. */
AT_API int atg_mv(tensor* out, tensor self, tensor vec);
AT_API int atg_mv_out(tensor* out, tensor destination, tensor self, tensor vec);

/* dot(Tensor self, Tensor tensor) -> Tensor
 * The inner product of two vectors. */
AT_API int atg_dot(tensor* out, tensor self, tensor tensor_);
AT_API int atg_dot_out(tensor* out, tensor destination, tensor self, tensor tensor_);

/* vdot(Tensor self, Tensor other) -> Tensor
 * `dot`, since no dtype is complex. */
AT_API int atg_vdot(tensor* out, tensor self, tensor other);
AT_API int atg_vdot_out(tensor* out, tensor destination, tensor self, tensor other);

/* outer(Tensor self, Tensor vec2) -> Tensor
 * The product of every pair of elements of two vectors. */
AT_API int atg_outer(tensor* out, tensor self, tensor vec2);
AT_API int atg_outer_out(tensor* out, tensor destination, tensor self, tensor vec2);

/* matmul(Tensor self, Tensor other) -> Tensor
 * The product of vectors, matrices or batches of matrices, which broadcast. */
AT_API int atg_matmul(tensor* out, tensor self, tensor other);
AT_API int atg_matmul_out(tensor* out, tensor destination, tensor self, tensor other);

/* linear(Tensor input, Tensor weight, Tensor? bias=None) -> Tensor
 * `input @ weight.T + bias`. */
AT_API int atg_linear(tensor* out, tensor input, tensor weight, tensor bias);

/* _linear(Tensor input, Tensor weight, Tensor? bias) -> Tensor
 * `linear` for a matrix of inputs, as one op and one node. */
AT_API int atg__linear(tensor* out, tensor input, tensor weight, tensor bias);

#endif
