/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_VIEW_H
#define OPSMITH_OPS_VIEW_H

#include "opsmith/core.h"

/* alias(Tensor(a) self) -> Tensor(a)
 * A view of the whole tensor. */
AT_API int atg_alias(tensor* out, tensor self);

/* detach(Tensor(a) self) -> Tensor(a)
 * The same memory, without history. */
AT_API int atg_detach(tensor* out, tensor self);

/* view(Tensor(a) self, SymInt[] size) -> Tensor(a)
 * The same elements in another shape, which their strides must allow. One size may be -1. */
AT_API int atg_view(tensor* out, tensor self, const int64_t* size, int64_t size_len);

/* view.dtype(Tensor(a) self, ScalarType dtype) -> Tensor(a)
 * The same bytes read as another dtype. If its size differs, so does the last dimension's. */
AT_API int atg_view_dtype(tensor* out, tensor self, int dtype);

/* reshape(Tensor(a) self, SymInt[] shape) -> Tensor(a)
 * The same elements in another shape, as a view if possible. One size may be -1. */
AT_API int atg_reshape(tensor* out, tensor self, const int64_t* shape, int64_t shape_len);

/* flatten.using_ints(Tensor(a) self, int start_dim=0, int end_dim=-1) -> Tensor(a)
 * Merges the dimensions from `start_dim` to `end_dim` into one. */
AT_API int atg_flatten_using_ints(tensor* out, tensor self, int64_t start_dim, int64_t end_dim);

/* expand(Tensor(a) self, SymInt[] size, *, bool implicit=False) -> Tensor(a)
 * Repeats dimensions of size 1, and adds leading ones, without copying. -1 keeps a size. */
AT_API int atg_expand(tensor* out, tensor self, const int64_t* size, int64_t size_len, int implicit);

/* permute(Tensor(a) self, int[] dims) -> Tensor(a)
 * Puts the dimensions in the order given. */
AT_API int atg_permute(tensor* out, tensor self, const int64_t* dims, int64_t dims_len);

/* transpose.int(Tensor(a) self, int dim0, int dim1) -> Tensor(a)
 * Swaps two dimensions. */
AT_API int atg_transpose_int(tensor* out, tensor self, int64_t dim0, int64_t dim1);
AT_API int atg_transpose_int_(tensor* out, tensor self, int64_t dim0, int64_t dim1);

/* t(Tensor(a) self) -> Tensor(a)
 * Transposes a matrix, and leaves a vector or a number as it is. */
AT_API int atg_t(tensor* out, tensor self);
AT_API int atg_t_(tensor* out, tensor self);

/* unsqueeze(Tensor(a) self, int dim) -> Tensor(a)
 * Inserts a dimension of size 1. */
AT_API int atg_unsqueeze(tensor* out, tensor self, int64_t dim);
AT_API int atg_unsqueeze_(tensor* out, tensor self, int64_t dim);

/* squeeze(Tensor(a) self) -> Tensor(a)
 * Removes the dimensions of size 1, either all or those among `dim`. */
AT_API int atg_squeeze(tensor* out, tensor self);
AT_API int atg_squeeze_(tensor* out, tensor self);

/* squeeze.dim(Tensor(a) self, int dim) -> Tensor(a)
 * Removes the dimensions of size 1, either all or those among `dim`. */
AT_API int atg_squeeze_dim(tensor* out, tensor self, int64_t dim);
AT_API int atg_squeeze_dim_(tensor* out, tensor self, int64_t dim);

/* squeeze.dims(Tensor(a) self, int[] dim) -> Tensor(a)
 * Removes the dimensions of size 1, either all or those among `dim`. */
AT_API int atg_squeeze_dims(tensor* out, tensor self, const int64_t* dim, int64_t dim_len);
AT_API int atg_squeeze_dims_(tensor* out, tensor self, const int64_t* dim, int64_t dim_len);

/* select.int(Tensor(a) self, int dim, SymInt index) -> Tensor(a)
 * The view at `index` along `dim`, which is removed. */
AT_API int atg_select_int(tensor* out, tensor self, int64_t dim, int64_t index);

/* select_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt index) -> Tensor
 * Zeros, with `grad_output` at `index` along `dim`. */
AT_API int atg_select_backward(tensor* out, tensor grad_output, const int64_t* input_sizes, int64_t input_sizes_len, int64_t dim, int64_t index);

/* slice.Tensor(Tensor(a) self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor(a)
 * The view `start:end:step` along `dim`. */
AT_API int atg_slice_tensor(tensor* out, tensor self, int64_t dim, at_number start, at_number end, int64_t step);

/* slice_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt start, SymInt end, SymInt step) -> Tensor
 * Zeros, with `grad_output` at `start:end:step` along `dim`. */
AT_API int atg_slice_backward(tensor* out, tensor grad_output, const int64_t* input_sizes, int64_t input_sizes_len, int64_t dim, int64_t start, int64_t end, int64_t step);

/* narrow(Tensor(a) self, int dim, SymInt start, SymInt length) -> Tensor(a)
 * The view of `length` elements from `start` along `dim`. */
AT_API int atg_narrow(tensor* out, tensor self, int64_t dim, int64_t start, int64_t length);

/* diagonal(Tensor(a) self, int offset=0, int dim1=0, int dim2=1) -> Tensor(a)
 * The view of the diagonal `offset` above the main one. It replaces `dim1` and `dim2` as the last dimension. */
AT_API int atg_diagonal(tensor* out, tensor self, int64_t offset, int64_t dim1, int64_t dim2);

/* diagonal_backward(Tensor grad_output, SymInt[] input_sizes, int offset, int dim1, int dim2) -> Tensor
 * Zeros, with `grad_output` on a diagonal. */
AT_API int atg_diagonal_backward(tensor* out, tensor grad_output, const int64_t* input_sizes, int64_t input_sizes_len, int64_t offset, int64_t dim1, int64_t dim2);

/* unfold(Tensor(a) self, int dimension, int size, int step) -> Tensor(a)
 * The view of windows of `size` elements, `step` apart, along `dimension`. A new last dimension runs through each. */
AT_API int atg_unfold(tensor* out, tensor self, int64_t dimension, int64_t size, int64_t step);

/* unfold_backward(Tensor grad_in, SymInt[] input_sizes, int dim, int size, int step) -> Tensor
 * Adds each window back into the place that `unfold` took it from. */
AT_API int atg_unfold_backward(tensor* out, tensor grad_in, const int64_t* input_sizes, int64_t input_sizes_len, int64_t dim, int64_t size, int64_t step);

/* as_strided(Tensor(a) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor(a)
 * A view of the tensor's storage with any sizes, strides and offset. */
AT_API int atg_as_strided(tensor* out, tensor self, const int64_t* size, int64_t size_len, const int64_t* stride, int64_t stride_len, at_number storage_offset);

/* _strided_view(Tensor(a) self, SymInt[] size, SymInt[] stride, SymInt offset) -> Tensor(a)
 * A view of a contiguous vector, with an offset from its first element and strides of any sign. */
AT_API int atg__strided_view(tensor* out, tensor self, const int64_t* size, int64_t size_len, const int64_t* stride, int64_t stride_len, int64_t offset);

/* _strided_sum(Tensor self, SymInt length, SymInt[] stride, SymInt offset) -> Tensor
 * Adds each element into a vector of zeros, at the place that the strides and offset give it. */
AT_API int atg__strided_sum(tensor* out, tensor self, int64_t length, const int64_t* stride, int64_t stride_len, int64_t offset);

#endif
