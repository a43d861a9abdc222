/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_JOIN_H
#define OPSMITH_OPS_JOIN_H

#include "opsmith/core.h"

/* cat(Tensor[] tensors, int dim=0) -> Tensor
 * Joins tensors along a dimension that they already have. */
AT_API int atg_cat(tensor* out, const tensor* tensors, int64_t tensors_len, int64_t dim);
AT_API int atg_cat_out(tensor* out, tensor destination, const tensor* tensors, int64_t tensors_len, int64_t dim);

/* stack(Tensor[] tensors, int dim=0) -> Tensor
 * Joins tensors of one shape along a new dimension. */
AT_API int atg_stack(tensor* out, const tensor* tensors, int64_t tensors_len, int64_t dim);
AT_API int atg_stack_out(tensor* out, tensor destination, const tensor* tensors, int64_t tensors_len, int64_t dim);

/* split.Tensor(Tensor(a -> *) self, SymInt split_size, int dim=0) -> Tensor(a)[]
 * Cuts it into views along `dim`, of one size (the last may be shorter) or of the sizes listed. */
AT_API int atg_split_tensor(tensor** out, int64_t* out_len, tensor self, int64_t split_size, int64_t dim);

/* split.sizes(Tensor(a -> *) self, SymInt[] split_size, int dim=0) -> Tensor(a)[]
 * Cuts it into views along `dim`, of one size (the last may be shorter) or of the sizes listed. */
AT_API int atg_split_sizes(tensor** out, int64_t* out_len, tensor self, const int64_t* split_size, int64_t split_size_len, int64_t dim);

/* split_with_sizes(Tensor(a -> *) self, SymInt[] split_sizes, int dim=0) -> Tensor(a)[]
 * Cuts it into views of the sizes listed along `dim`. */
AT_API int atg_split_with_sizes(tensor** out, int64_t* out_len, tensor self, const int64_t* split_sizes, int64_t split_sizes_len, int64_t dim);

/* chunk(Tensor(a -> *) self, int chunks, int dim=0) -> Tensor(a)[]
 * Cuts it into at most `chunks` views of equal size, bar the last. */
AT_API int atg_chunk(tensor** out, int64_t* out_len, tensor self, int64_t chunks, int64_t dim);

/* unbind.int(Tensor(a -> *) self, int dim=0) -> Tensor(a)[]
 * The view at each index of `dim`. */
AT_API int atg_unbind_int(tensor** out, int64_t* out_len, tensor self, int64_t dim);

#endif
