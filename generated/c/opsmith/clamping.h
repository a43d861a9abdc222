/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_CLAMPING_H
#define OPSMITH_OPS_CLAMPING_H

#include "opsmith/core.h"

/* clamp.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor
 * Limits each element to the range from `min` to `max`. Where they cross, `max` wins. */
AT_API int atg_clamp_tensor(tensor* out, tensor self, tensor min, tensor max);
AT_API int atg_clamp_tensor_(tensor* out, tensor self, tensor min, tensor max);
AT_API int atg_clamp_tensor_out(tensor* out, tensor destination, tensor self, tensor min, tensor max);

/* clamp(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor
 * The bounds are both tensors or both numbers, and one may be left out. */
AT_API int atg_clamp(tensor* out, tensor self, at_number min, at_number max);
AT_API int atg_clamp_(tensor* out, tensor self, at_number min, at_number max);
AT_API int atg_clamp_out(tensor* out, tensor destination, tensor self, at_number min, at_number max);

/* _clamp(Tensor self, Tensor min, Tensor max) -> Tensor
 * `clamp` with both bounds. */
AT_API int atg__clamp(tensor* out, tensor self, tensor min, tensor max);

/* _clamp_backward(Tensor grad_output, Tensor self, Tensor min, Tensor max) -> Tensor
 * `grad_output` where `self` is within the bounds, and 0 elsewhere. */
AT_API int atg__clamp_backward(tensor* out, tensor grad_output, tensor self, tensor min, tensor max);

/* clamp_min.Tensor(Tensor self, Tensor min) -> Tensor
 * Raises the elements below `min` to it. */
AT_API int atg_clamp_min_tensor(tensor* out, tensor self, tensor min);
AT_API int atg_clamp_min_tensor_(tensor* out, tensor self, tensor min);
AT_API int atg_clamp_min_tensor_out(tensor* out, tensor destination, tensor self, tensor min);

/* clamp_max.Tensor(Tensor self, Tensor max) -> Tensor
 * Lowers the elements above `max` to it. */
AT_API int atg_clamp_max_tensor(tensor* out, tensor self, tensor max);
AT_API int atg_clamp_max_tensor_(tensor* out, tensor self, tensor max);
AT_API int atg_clamp_max_tensor_out(tensor* out, tensor destination, tensor self, tensor max);

/* fmax(Tensor self, Tensor other) -> Tensor
 * The larger of each pair of elements; NaN only if both are. */
AT_API int atg_fmax(tensor* out, tensor self, tensor other);
AT_API int atg_fmax_out(tensor* out, tensor destination, tensor self, tensor other);

/* fmin(Tensor self, Tensor other) -> Tensor
 * The smaller of each pair of elements; NaN only if both are. */
AT_API int atg_fmin(tensor* out, tensor self, tensor other);
AT_API int atg_fmin_out(tensor* out, tensor destination, tensor self, tensor other);

/* nan_to_num(Tensor self, float? nan=None, float? posinf=None, float? neginf=None) -> Tensor
 * Replaces NaN and the infinities, by default with 0 and the dtype's finite extremes. */
AT_API int atg_nan_to_num(tensor* out, tensor self, at_number nan, at_number posinf, at_number neginf);
AT_API int atg_nan_to_num_(tensor* out, tensor self, at_number nan, at_number posinf, at_number neginf);
AT_API int atg_nan_to_num_out(tensor* out, tensor destination, tensor self, at_number nan, at_number posinf, at_number neginf);

/* _nan_to_num(Tensor self, float nan, float posinf, float neginf) -> Tensor
 * `nan_to_num` with every replacement given. */
AT_API int atg__nan_to_num(tensor* out, tensor self, double nan, double posinf, double neginf);

/* heaviside(Tensor self, Tensor values) -> Tensor
 * 1 for a positive element, `values` for a zero, and otherwise 0. */
AT_API int atg_heaviside(tensor* out, tensor self, tensor values);
AT_API int atg_heaviside_(tensor* out, tensor self, tensor values);
AT_API int atg_heaviside_out(tensor* out, tensor destination, tensor self, tensor values);

#endif
