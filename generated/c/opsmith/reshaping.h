/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_RESHAPING_H
#define OPSMITH_OPS_RESHAPING_H

#include "opsmith/core.h"

/* view_as(Tensor(a) self, Tensor other) -> Tensor(a)
 * `view` with the shape of `other`. */
AT_API int atg_view_as(tensor* out, tensor self, tensor other);

/* reshape_as(Tensor(a) self, Tensor other) -> Tensor(a)
 * `reshape` with the shape of `other`. */
AT_API int atg_reshape_as(tensor* out, tensor self, tensor other);

/* expand_as(Tensor(a) self, Tensor other) -> Tensor(a)
 * `expand` with the shape of `other`. */
AT_API int atg_expand_as(tensor* out, tensor self, tensor other);

/* broadcast_to(Tensor(a) self, SymInt[] size) -> Tensor(a)
 * `expand` under NumPy's name. */
AT_API int atg_broadcast_to(tensor* out, tensor self, const int64_t* size, int64_t size_len);

/* broadcast_tensors(Tensor[] tensors) -> Tensor[]
 * Expands the tensors to their common shape. */
AT_API int atg_broadcast_tensors(tensor** out, int64_t* out_len, const tensor* tensors, int64_t tensors_len);

/* ravel(Tensor(a) self) -> Tensor(a)
 * The elements as a contiguous vector, which is a view if the tensor is contiguous. */
AT_API int atg_ravel(tensor* out, tensor self);

/* unflatten.int(Tensor(a) self, int dim, SymInt[] sizes) -> Tensor(a)
 * The view with `dim` split into dimensions of `sizes`, one of which may be -1. */
AT_API int atg_unflatten_int(tensor* out, tensor self, int64_t dim, const int64_t* sizes, int64_t sizes_len);

/* movedim.int(Tensor(a) self, int source, int destination) -> Tensor(a)
 * Moves the dimensions in `source` to the places in `destination`. The others keep their order. */
AT_API int atg_movedim_int(tensor* out, tensor self, int64_t source, int64_t destination_);

/* movedim.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a)
 * Moves the dimensions in `source` to the places in `destination`. The others keep their order. */
AT_API int atg_movedim_intlist(tensor* out, tensor self, const int64_t* source, int64_t source_len, const int64_t* destination_, int64_t destination__len);

/* adjoint(Tensor(a) self) -> Tensor(a)
 * Swaps the last two dimensions. */
AT_API int atg_adjoint(tensor* out, tensor self);

/* atleast_1d(Tensor self) -> Tensor
 * Views a number as a vector. Several tensors give a tuple. */
AT_API int atg_atleast_1d(tensor* out, tensor self);

/* atleast_1d.Sequence(Tensor[] tensors) -> Tensor[]
 * Views a number as a vector. Several tensors give a tuple. */
AT_API int atg_atleast_1d_sequence(tensor** out, int64_t* out_len, const tensor* tensors, int64_t tensors_len);

/* atleast_2d(Tensor self) -> Tensor
 * Adds leading dimensions of size 1 until there are two. Several tensors give a tuple. */
AT_API int atg_atleast_2d(tensor* out, tensor self);

/* atleast_2d.Sequence(Tensor[] tensors) -> Tensor[]
 * Adds leading dimensions of size 1 until there are two. Several tensors give a tuple. */
AT_API int atg_atleast_2d_sequence(tensor** out, int64_t* out_len, const tensor* tensors, int64_t tensors_len);

/* atleast_3d(Tensor self) -> Tensor
 * Views a number as [1, 1, 1], a vector as [1, n, 1] and a matrix as [m, n, 1]. Several tensors give a tuple. */
AT_API int atg_atleast_3d(tensor* out, tensor self);

/* atleast_3d.Sequence(Tensor[] tensors) -> Tensor[]
 * Views a number as [1, 1, 1], a vector as [1, n, 1] and a matrix as [m, n, 1]. Several tensors give a tuple. */
AT_API int atg_atleast_3d_sequence(tensor** out, int64_t* out_len, const tensor* tensors, int64_t tensors_len);

/* meshgrid.indexing(Tensor[] tensors, *, str indexing) -> Tensor[]
 * Expands each vector along its own dimension of a grid. Indexing by "xy" swaps the first two dimensions. */
AT_API int atg_meshgrid_indexing(tensor** out, int64_t* out_len, const tensor* tensors, int64_t tensors_len, const char* indexing);

/* meshgrid(Tensor[] tensors) -> Tensor[]
 * Without `indexing`, it is "ij". */
AT_API int atg_meshgrid(tensor** out, int64_t* out_len, const tensor* tensors, int64_t tensors_len);

#endif
