/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_SEARCHING_H
#define OPSMITH_OPS_SEARCHING_H

#include "opsmith/core.h"

/* searchsorted.Tensor(Tensor sorted_sequence, Tensor self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None) -> Tensor
 * Where each element would go in the last dimension of `sorted_sequence`, before its equals or with `right` after them. */
AT_API int atg_searchsorted_tensor(tensor* out, tensor sorted_sequence, tensor self, int out_int32, int right, const char* side, tensor sorter);
AT_API int atg_searchsorted_tensor_out(tensor* out, tensor destination, tensor sorted_sequence, tensor self, int out_int32, int right, const char* side, tensor sorter);

/* bucketize.Tensor(Tensor self, Tensor boundaries, *, bool out_int32=False, bool right=False) -> Tensor
 * How many of the sorted `boundaries` are below each element, or with `right` not above it. */
AT_API int atg_bucketize_tensor(tensor* out, tensor self, tensor boundaries, int out_int32, int right);
AT_API int atg_bucketize_tensor_out(tensor* out, tensor destination, tensor self, tensor boundaries, int out_int32, int right);

/* _searchsorted(Tensor sorted_sequence, Tensor self, bool right) -> Tensor
 * The kernel of `searchsorted`, for operands of one dtype. */
AT_API int atg__searchsorted(tensor* out, tensor sorted_sequence, tensor self, int right);

/* isin.Tensor_Tensor(Tensor elements, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor
 * Whether each element is among `test_elements`. The result does not depend on `assume_unique`. */
AT_API int atg_isin_tensor_tensor(tensor* out, tensor elements, tensor test_elements, int assume_unique, int invert);
AT_API int atg_isin_tensor_tensor_out(tensor* out, tensor destination, tensor elements, tensor test_elements, int assume_unique, int invert);

/* bincount(Tensor self, Tensor? weights=None, SymInt minlength=0) -> Tensor
 * How often each integer from 0 up occurs, or the sum of its `weights`. */
AT_API int atg_bincount(tensor* out, tensor self, tensor weights, int64_t minlength);

/* histc(Tensor self, int bins=100, Scalar min=0, Scalar max=0) -> Tensor
 * How many elements fall in each of `bins` equal parts of the range from `min` to `max`, or if those are equal, of the data's range. */
AT_API int atg_histc(tensor* out, tensor self, int64_t bins, at_number min, at_number max);
AT_API int atg_histc_out(tensor* out, tensor destination, tensor self, int64_t bins, at_number min, at_number max);

/* _unique2(Tensor self, bool sorted=True, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)
 * The distinct elements in order, each element's index among them, and their counts. What is not asked for is empty. */
AT_API int atg__unique2(tensor* out, tensor self, int sorted, int return_inverse, int return_counts);

/* unique_dim(Tensor self, int dim, bool sorted=True, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)
 * The distinct slices along `dim` in order, each slice's index among them, and their counts. What is not asked for is empty. */
AT_API int atg_unique_dim(tensor* out, tensor self, int64_t dim, int sorted, int return_inverse, int return_counts);

/* unique_consecutive(Tensor self, bool return_inverse=False, bool return_counts=False, int? dim=None) -> (Tensor, Tensor, Tensor)
 * The first of each run of equal elements or slices, the index of each one's run, and the runs' lengths. What is not asked for is empty. */
AT_API int atg_unique_consecutive(tensor* out, tensor self, int return_inverse, int return_counts, at_number dim);

/* _distinct.values(Tensor self, bool sorted=True, *, int? dim=None) -> Tensor
 * The distinct elements, or slices along `dim`. They come in order even without `sorted`. */
AT_API int atg__distinct_values(tensor* out, tensor self, int sorted, at_number dim);

/* _distinct(Tensor self, bool sorted=True, bool return_inverse=False, bool return_counts=False, int? dim=None) -> Tensor[]
 * The same, then if asked for, the index of each element or slice among them, and their counts. */
AT_API int atg__distinct(tensor** out, int64_t* out_len, tensor self, int sorted, int return_inverse, int return_counts, at_number dim);

/* _runs.values(Tensor self, *, int? dim=None) -> Tensor
 * The first of each run of equal elements, or slices along `dim`. */
AT_API int atg__runs_values(tensor* out, tensor self, at_number dim);

/* _runs(Tensor self, bool return_inverse=False, bool return_counts=False, int? dim=None) -> Tensor[]
 * The same, then if asked for, the index of the run that each element or slice is in, and the runs' lengths. */
AT_API int atg__runs(tensor** out, int64_t* out_len, tensor self, int return_inverse, int return_counts, at_number dim);

#endif
