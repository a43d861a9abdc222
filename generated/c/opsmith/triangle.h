/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_TRIANGLE_H
#define OPSMITH_OPS_TRIANGLE_H

#include "opsmith/core.h"

/* tril(Tensor self, SymInt diagonal=0) -> Tensor
 * Zeroes each matrix above the diagonal that lies `diagonal` above the main one. */
AT_API int atg_tril(tensor* out, tensor self, int64_t diagonal);
AT_API int atg_tril_(tensor* out, tensor self, int64_t diagonal);
AT_API int atg_tril_out(tensor* out, tensor destination, tensor self, int64_t diagonal);

/* triu(Tensor self, SymInt diagonal=0) -> Tensor
 * Zeroes each matrix below the diagonal that lies `diagonal` above the main one. */
AT_API int atg_triu(tensor* out, tensor self, int64_t diagonal);
AT_API int atg_triu_(tensor* out, tensor self, int64_t diagonal);
AT_API int atg_triu_out(tensor* out, tensor destination, tensor self, int64_t diagonal);

/* tril_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 * The row and column indices, as two rows, of the elements that `tril` keeps. */
AT_API int atg_tril_indices(tensor* out, int64_t row, int64_t col, int64_t offset, at_options options);

/* triu_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 * The row and column indices, as two rows, of the elements that `triu` keeps. */
AT_API int atg_triu_indices(tensor* out, int64_t row, int64_t col, int64_t offset, at_options options);

/* linalg_diagonal(Tensor(a) A, *, int offset=0, int dim1=-2, int dim2=-1) -> Tensor(a)
 * `diagonal`, by default of the last two dimensions. */
AT_API int atg_linalg_diagonal(tensor* out, tensor A, int64_t offset, int64_t dim1, int64_t dim2);

/* diag_embed(Tensor self, int offset=0, int dim1=-2, int dim2=-1) -> Tensor
 * Square matrices, across `dim1` and `dim2`, that have the last dimension on a diagonal and zeros elsewhere. */
AT_API int atg_diag_embed(tensor* out, tensor self, int64_t offset, int64_t dim1, int64_t dim2);

/* diag(Tensor self, int diagonal=0) -> Tensor
 * The square matrix with a vector on a diagonal, or a copy of a matrix's diagonal. */
AT_API int atg_diag(tensor* out, tensor self, int64_t diagonal);
AT_API int atg_diag_out(tensor* out, tensor destination, tensor self, int64_t diagonal);

/* diagflat(Tensor self, int offset=0) -> Tensor
 * The square matrix with all the elements on a diagonal. */
AT_API int atg_diagflat(tensor* out, tensor self, int64_t offset);

/* trace(Tensor self) -> Tensor
 * The sum of a matrix's diagonal. */
AT_API int atg_trace(tensor* out, tensor self);

/* block_diag(Tensor[] tensors) -> Tensor
 * Zeros, with the matrices corner to corner down the diagonal. A vector is one row. */
AT_API int atg_block_diag(tensor* out, const tensor* tensors, int64_t tensors_len);

#endif
