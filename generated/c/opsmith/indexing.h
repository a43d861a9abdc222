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

/* nonzero_numpy(Tensor self) -> Tensor[]
 * With `as_tuple`, a vector of indices for each dimension. */
AT_API int atg_nonzero_numpy(tensor** out, int64_t* out_len, tensor self);

/* argwhere(Tensor self) -> Tensor
 * The indices of the elements that are not zero, a row for each. */
AT_API int atg_argwhere(tensor* out, tensor self);

/* masked_select(Tensor self, Tensor mask) -> Tensor
 * A vector of the elements where `mask` is true. The two broadcast. */
AT_API int atg_masked_select(tensor* out, tensor self, tensor mask);
AT_API int atg_masked_select_out(tensor* out, tensor destination, tensor self, tensor mask);

/* masked_scatter(Tensor self, Tensor mask, Tensor source) -> Tensor
 * Puts the elements of `source`, in order, at the places where `mask` is true. */
AT_API int atg_masked_scatter(tensor* out, tensor self, tensor mask, tensor source);

/* masked_scatter_(Tensor(a!) self, Tensor mask, Tensor source) -> Tensor(a!)
 * Puts the elements of `source`, in order, at the places where `mask` is true. Works in place. */
AT_API int atg_masked_scatter_(tensor* out, tensor self, tensor mask, tensor source);

/* _masked_scatter(Tensor self, Tensor mask, Tensor source) -> Tensor
 * The kernel of `masked_scatter`, for a mask that broadcasts to `self`. */
AT_API int atg__masked_scatter(tensor* out, tensor self, tensor mask, tensor source);
AT_API int atg__masked_scatter_(tensor* out, tensor self, tensor mask, tensor source);

/* take(Tensor self, Tensor index) -> Tensor
 * The elements at these positions of the flattened input. */
AT_API int atg_take(tensor* out, tensor self, tensor index);
AT_API int atg_take_out(tensor* out, tensor destination, tensor self, tensor index);

/* put(Tensor self, Tensor index, Tensor source, bool accumulate=False) -> Tensor
 * Writes `source` at these positions of the flattened input, or with `accumulate` adds it there. */
AT_API int atg_put(tensor* out, tensor self, tensor index, tensor source, int accumulate);

/* put_(Tensor(a!) self, Tensor index, Tensor source, bool accumulate=False) -> Tensor(a!)
 * Writes `source` at these positions of the flattened input, or with `accumulate` adds it there. Works in place. */
AT_API int atg_put_(tensor* out, tensor self, tensor index, tensor source, int accumulate);

/* unravel_index(Tensor indices, int[1] shape) -> Tensor[]
 * Turns positions in a flattened tensor of this shape into a tensor of indices for each dimension. */
AT_API int atg_unravel_index(tensor** out, int64_t* out_len, tensor indices, const int64_t* shape, int64_t shape_len);

/* _unravel(Tensor indices, int[] shape) -> Tensor
 * The results of `unravel_index`, stacked. */
AT_API int atg__unravel(tensor* out, tensor indices, const int64_t* shape, int64_t shape_len);

/* repeat_interleave.self_Tensor(Tensor self, Tensor repeats, int? dim=None, *, SymInt? output_size=None) -> Tensor
 * Repeats each slice along `dim`, or each element of the flattened input, `repeats` times in a row. */
AT_API int atg_repeat_interleave_self_tensor(tensor* out, tensor self, tensor repeats, at_number dim, at_number output_size);

/* repeat_interleave.self_int(Tensor self, SymInt repeats, int? dim=None, *, SymInt? output_size=None) -> Tensor
 * Repeats each slice along `dim`, or each element of the flattened input, `repeats` times in a row. */
AT_API int atg_repeat_interleave_self_int(tensor* out, tensor self, int64_t repeats, at_number dim, at_number output_size);

/* repeat_interleave.Tensor(Tensor repeats, *, SymInt? output_size=None) -> Tensor
 * Given only `repeats`, each of its indices that many times. */
AT_API int atg_repeat_interleave_tensor(tensor* out, tensor repeats, at_number output_size);

/* _repeat_indices(Tensor repeats) -> Tensor
 * Each index into an int64 vector, as many times as the element there. */
AT_API int atg__repeat_indices(tensor* out, tensor repeats);

#endif
