/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_INDEXING_H
#define OPSMITH_OPS_INDEXING_H

#include "opsmith/core.h"

/* index.Tensor(Tensor self, Tensor?[] indices) -> Tensor
 * Gathers elements by index tensors and masks, one per dimension or None, as brackets do. */
AT_API int atg_index_tensor(tensor* out, tensor self, const tensor* indices, int64_t indices_len);

/* _index(Tensor self, Tensor?[] indices) -> Tensor
 * The kernel of `index`, for int64 indices. */
AT_API int atg__index(tensor* out, tensor self, const tensor* indices, int64_t indices_len);

/* index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor
 * Writes `values` at the places that `indices` pick, or with `accumulate` adds them there. */
AT_API int atg_index_put(tensor* out, tensor self, const tensor* indices, int64_t indices_len, tensor values, int accumulate);

/* index_put_(Tensor(a!) self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor(a!)
 * Writes `values` at the places that `indices` pick, or with `accumulate` adds them there. Works in place. */
AT_API int atg_index_put_(tensor* out, tensor self, const tensor* indices, int64_t indices_len, tensor values, int accumulate);

/* _index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate) -> Tensor
 * The kernel of `index_put`, for int64 indices. */
AT_API int atg__index_put(tensor* out, tensor self, const tensor* indices, int64_t indices_len, tensor values, int accumulate);
AT_API int atg__index_put_(tensor* out, tensor self, const tensor* indices, int64_t indices_len, tensor values, int accumulate);

/* nonzero(Tensor self) -> Tensor
 * The indices of the elements that are not zero, a row for each. */
AT_API int atg_nonzero(tensor* out, tensor self);
AT_API int atg_nonzero_out(tensor* out, tensor destination, tensor self);

#endif
