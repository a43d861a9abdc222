/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_SCATTER_H
#define OPSMITH_OPS_SCATTER_H

#include "opsmith/core.h"

/* gather(Tensor self, int dim, Tensor index, *, bool sparse_grad=False) -> Tensor
 * For each element of `index`, the element of `input` at the same position, except that the index gives the position along `dim`. */
AT_API int atg_gather(tensor* out, tensor self, int64_t dim, tensor index, int sparse_grad);
AT_API int atg_gather_out(tensor* out, tensor destination, tensor self, int64_t dim, tensor index, int sparse_grad);

/* scatter.src(Tensor self, int dim, Tensor index, Tensor src) -> Tensor
 * Writes `src`, or one value, to the places that `gather` would read. Of repeated indices, the last wins. */
AT_API int atg_scatter_src(tensor* out, tensor self, int64_t dim, tensor index, tensor src);
AT_API int atg_scatter_src_(tensor* out, tensor self, int64_t dim, tensor index, tensor src);
AT_API int atg_scatter_src_out(tensor* out, tensor destination, tensor self, int64_t dim, tensor index, tensor src);

/* scatter.value(Tensor self, int dim, Tensor index, Scalar value) -> Tensor
 * Writes `src`, or one value, to the places that `gather` would read. Of repeated indices, the last wins. */
AT_API int atg_scatter_value(tensor* out, tensor self, int64_t dim, tensor index, at_number value);
AT_API int atg_scatter_value_(tensor* out, tensor self, int64_t dim, tensor index, at_number value);
AT_API int atg_scatter_value_out(tensor* out, tensor destination, tensor self, int64_t dim, tensor index, at_number value);

/* scatter.reduce(Tensor self, int dim, Tensor index, Tensor src, *, str reduce) -> Tensor
 * With `reduce`, it adds to or multiplies what is there. */
AT_API int atg_scatter_reduce(tensor* out, tensor self, int64_t dim, tensor index, tensor src, const char* reduce);
AT_API int atg_scatter_reduce_(tensor* out, tensor self, int64_t dim, tensor index, tensor src, const char* reduce);
AT_API int atg_scatter_reduce_out(tensor* out, tensor destination, tensor self, int64_t dim, tensor index, tensor src, const char* reduce);

/* scatter.value_reduce(Tensor self, int dim, Tensor index, Scalar value, *, str reduce) -> Tensor
 * With `reduce`, it adds to or multiplies what is there. */
AT_API int atg_scatter_value_reduce(tensor* out, tensor self, int64_t dim, tensor index, at_number value, const char* reduce);
AT_API int atg_scatter_value_reduce_(tensor* out, tensor self, int64_t dim, tensor index, at_number value, const char* reduce);
AT_API int atg_scatter_value_reduce_out(tensor* out, tensor destination, tensor self, int64_t dim, tensor index, at_number value, const char* reduce);

/* scatter_add(Tensor self, int dim, Tensor index, Tensor src) -> Tensor
 * Adds `src` at the places that `gather` would read. */
AT_API int atg_scatter_add(tensor* out, tensor self, int64_t dim, tensor index, tensor src);
AT_API int atg_scatter_add_(tensor* out, tensor self, int64_t dim, tensor index, tensor src);
AT_API int atg_scatter_add_out(tensor* out, tensor destination, tensor self, int64_t dim, tensor index, tensor src);

/* scatter_reduce.two(Tensor self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=True) -> Tensor
 * Combines `src` into the places that `gather` would read, by "sum", "prod", "mean", "amax" or "amin". Without `include_self`, what those places held is left out. */
AT_API int atg_scatter_reduce_two(tensor* out, tensor self, int64_t dim, tensor index, tensor src, const char* reduce, int include_self);
AT_API int atg_scatter_reduce_two_(tensor* out, tensor self, int64_t dim, tensor index, tensor src, const char* reduce, int include_self);
AT_API int atg_scatter_reduce_two_out(tensor* out, tensor destination, tensor self, int64_t dim, tensor index, tensor src, const char* reduce, int include_self);

/* index_select(Tensor self, int dim, Tensor index) -> Tensor
 * The slices along `dim` that `index` lists. */
AT_API int atg_index_select(tensor* out, tensor self, int64_t dim, tensor index);
AT_API int atg_index_select_out(tensor* out, tensor destination, tensor self, int64_t dim, tensor index);

/* index_add(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) -> Tensor
 * Adds the slices of `source`, times `alpha`, to the slices along `dim` that `index` lists. */
AT_API int atg_index_add(tensor* out, tensor self, int64_t dim, tensor index, tensor source, at_number alpha);
AT_API int atg_index_add_(tensor* out, tensor self, int64_t dim, tensor index, tensor source, at_number alpha);
AT_API int atg_index_add_out(tensor* out, tensor destination, tensor self, int64_t dim, tensor index, tensor source, at_number alpha);

/* index_copy(Tensor self, int dim, Tensor index, Tensor source) -> Tensor
 * Copies the slices of `source` to the slices along `dim` that `index` lists. */
AT_API int atg_index_copy(tensor* out, tensor self, int64_t dim, tensor index, tensor source);
AT_API int atg_index_copy_(tensor* out, tensor self, int64_t dim, tensor index, tensor source);
AT_API int atg_index_copy_out(tensor* out, tensor destination, tensor self, int64_t dim, tensor index, tensor source);

/* index_fill.int_Tensor(Tensor self, int dim, Tensor index, Tensor value) -> Tensor
 * Fills the slices along `dim` that `index` lists with one value. */
AT_API int atg_index_fill_int_tensor(tensor* out, tensor self, int64_t dim, tensor index, tensor value);
AT_API int atg_index_fill_int_tensor_(tensor* out, tensor self, int64_t dim, tensor index, tensor value);

/* index_fill.int_Scalar(Tensor self, int dim, Tensor index, Scalar value) -> Tensor
 * Fills the slices along `dim` that `index` lists with one value. */
AT_API int atg_index_fill_int_scalar(tensor* out, tensor self, int64_t dim, tensor index, at_number value);
AT_API int atg_index_fill_int_scalar_(tensor* out, tensor self, int64_t dim, tensor index, at_number value);

/* index_reduce(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True) -> Tensor
 * `scatter_reduce` of whole slices along `dim`, which `index` lists. */
AT_API int atg_index_reduce(tensor* out, tensor self, int64_t dim, tensor index, tensor source, const char* reduce, int include_self);
AT_API int atg_index_reduce_(tensor* out, tensor self, int64_t dim, tensor index, tensor source, const char* reduce, int include_self);
AT_API int atg_index_reduce_out(tensor* out, tensor destination, tensor self, int64_t dim, tensor index, tensor source, const char* reduce, int include_self);

/* take_along_dim(Tensor self, Tensor indices, int? dim=None) -> Tensor
 * `gather`, with the other dimensions broadcast. Without `dim`, both tensors are flattened. */
AT_API int atg_take_along_dim(tensor* out, tensor self, tensor indices, at_number dim);
AT_API int atg_take_along_dim_out(tensor* out, tensor destination, tensor self, tensor indices, at_number dim);

#endif
