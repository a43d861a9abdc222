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

/* hstack(Tensor[] tensors) -> Tensor
 * Joins vectors end to end, and other tensors along dimension 1. */
AT_API int atg_hstack(tensor* out, const tensor* tensors, int64_t tensors_len);
AT_API int atg_hstack_out(tensor* out, tensor destination, const tensor* tensors, int64_t tensors_len);

/* vstack(Tensor[] tensors) -> Tensor
 * Joins tensors along dimension 0, with vectors as rows. */
AT_API int atg_vstack(tensor* out, const tensor* tensors, int64_t tensors_len);
AT_API int atg_vstack_out(tensor* out, tensor destination, const tensor* tensors, int64_t tensors_len);

/* dstack(Tensor[] tensors) -> Tensor
 * Joins tensors along dimension 2, after `atleast_3d`. */
AT_API int atg_dstack(tensor* out, const tensor* tensors, int64_t tensors_len);
AT_API int atg_dstack_out(tensor* out, tensor destination, const tensor* tensors, int64_t tensors_len);

/* column_stack(Tensor[] tensors) -> Tensor
 * Joins tensors along dimension 1, with vectors as columns. */
AT_API int atg_column_stack(tensor* out, const tensor* tensors, int64_t tensors_len);
AT_API int atg_column_stack_out(tensor* out, tensor destination, const tensor* tensors, int64_t tensors_len);

/* cartesian_prod(Tensor[] tensors) -> Tensor
 * A row for each way to take one element from every vector. */
AT_API int atg_cartesian_prod(tensor* out, const tensor* tensors, int64_t tensors_len);

/* tensor_split.sections(Tensor(a -> *) self, SymInt sections, int dim=0) -> Tensor(a)[]
 * Cuts it into views along `dim`, either into `sections` whose sizes differ by at most one, or at `indices`. */
AT_API int atg_tensor_split_sections(tensor** out, int64_t* out_len, tensor self, int64_t sections, int64_t dim);

/* tensor_split.indices(Tensor(a -> *) self, SymInt[] indices, int dim=0) -> Tensor(a)[]
 * Cuts it into views along `dim`, either into `sections` whose sizes differ by at most one, or at `indices`. */
AT_API int atg_tensor_split_indices(tensor** out, int64_t* out_len, tensor self, const int64_t* indices, int64_t indices_len, int64_t dim);

/* tensor_split.tensor_indices_or_sections(Tensor(a -> *) self, Tensor tensor_indices_or_sections, int dim=0) -> Tensor(a)[]
 * Cuts it into views along `dim`, either into `sections` whose sizes differ by at most one, or at `indices`. */
AT_API int atg_tensor_split_tensor_indices_or_sections(tensor** out, int64_t* out_len, tensor self, tensor tensor_indices_or_sections, int64_t dim);

/* hsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]
 * Cuts it into equal `sections`, or at `indices`, along dimension 1, or 0 for a vector. */
AT_API int atg_hsplit_int(tensor** out, int64_t* out_len, tensor self, int64_t sections);

/* hsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]
 * Cuts it into equal `sections`, or at `indices`, along dimension 1, or 0 for a vector. */
AT_API int atg_hsplit_array(tensor** out, int64_t* out_len, tensor self, const int64_t* indices, int64_t indices_len);

/* vsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]
 * Cuts it into equal `sections`, or at `indices`, along dimension 0. */
AT_API int atg_vsplit_int(tensor** out, int64_t* out_len, tensor self, int64_t sections);

/* vsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]
 * Cuts it into equal `sections`, or at `indices`, along dimension 0. */
AT_API int atg_vsplit_array(tensor** out, int64_t* out_len, tensor self, const int64_t* indices, int64_t indices_len);

/* dsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]
 * Cuts it into equal `sections`, or at `indices`, along dimension 2. */
AT_API int atg_dsplit_int(tensor** out, int64_t* out_len, tensor self, int64_t sections);

/* dsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]
 * Cuts it into equal `sections`, or at `indices`, along dimension 2. */
AT_API int atg_dsplit_array(tensor** out, int64_t* out_len, tensor self, const int64_t* indices, int64_t indices_len);

#endif
