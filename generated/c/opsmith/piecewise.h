/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_PIECEWISE_H
#define OPSMITH_OPS_PIECEWISE_H

#include "opsmith/core.h"

/* hardtanh(Tensor self, Scalar min_val=-1, Scalar max_val=1) -> Tensor
 * Clamps each element between `min_val` and `max_val`. The gradient is zero at both ends. */
AT_API int atg_hardtanh(tensor* out, tensor self, at_number min_val, at_number max_val);
AT_API int atg_hardtanh_(tensor* out, tensor self, at_number min_val, at_number max_val);

/* _hardtanh(Tensor self, Scalar min_val, Scalar max_val) -> Tensor
 * `hardtanh`, for limits that suit the dtype. */
AT_API int atg__hardtanh(tensor* out, tensor self, at_number min_val, at_number max_val);

/* hardtanh_backward(Tensor grad_output, Tensor self, Scalar min_val, Scalar max_val) -> Tensor
 * Zeroes the gradient wherever the input is not strictly between the limits. */
AT_API int atg_hardtanh_backward(tensor* out, tensor grad_output, tensor self, at_number min_val, at_number max_val);

/* relu6(Tensor self) -> Tensor
 * Clamps each element between 0 and 6. */
AT_API int atg_relu6(tensor* out, tensor self);
AT_API int atg_relu6_(tensor* out, tensor self);

/* hardsigmoid(Tensor self) -> Tensor
 * `relu6(x + 3) / 6`. */
AT_API int atg_hardsigmoid(tensor* out, tensor self);
AT_API int atg_hardsigmoid_(tensor* out, tensor self);

/* hardsigmoid_backward(Tensor grad_output, Tensor self) -> Tensor
 * The gradient of `hardsigmoid`. */
AT_API int atg_hardsigmoid_backward(tensor* out, tensor grad_output, tensor self);

/* hardswish(Tensor self) -> Tensor
 * `x * hardsigmoid(x)`. */
AT_API int atg_hardswish(tensor* out, tensor self);
AT_API int atg_hardswish_(tensor* out, tensor self);

/* hardswish_backward(Tensor grad_output, Tensor self) -> Tensor
 * The gradient of `hardswish`. */
AT_API int atg_hardswish_backward(tensor* out, tensor grad_output, tensor self);

/* hardshrink(Tensor self, Scalar lambd=0.5) -> Tensor
 * Zeroes the elements that are within `lambd` of zero. */
AT_API int atg_hardshrink(tensor* out, tensor self, at_number lambd);
AT_API int atg_hardshrink_out(tensor* out, tensor destination, tensor self, at_number lambd);

/* hardshrink_backward(Tensor grad_out, Tensor self, Scalar lambd) -> Tensor
 * The gradient of `hardshrink` and `softshrink`. */
AT_API int atg_hardshrink_backward(tensor* out, tensor grad_out, tensor self, at_number lambd);

/* softshrink(Tensor self, Scalar lambd=0.5) -> Tensor
 * Moves each element towards zero by `lambd`, stopping at zero. */
AT_API int atg_softshrink(tensor* out, tensor self, at_number lambd);

/* threshold(Tensor self, Scalar threshold, Scalar value) -> Tensor
 * Replaces the elements that are at most `threshold` with `value`. */
AT_API int atg_threshold(tensor* out, tensor self, at_number threshold, at_number value);
AT_API int atg_threshold_(tensor* out, tensor self, at_number threshold, at_number value);
AT_API int atg_threshold_out(tensor* out, tensor destination, tensor self, at_number threshold, at_number value);

/* _threshold(Tensor self, Scalar threshold, Scalar value) -> Tensor
 * `threshold`, for numbers that suit the dtype. */
AT_API int atg__threshold(tensor* out, tensor self, at_number threshold, at_number value);

/* prelu(Tensor self, Tensor weight) -> Tensor
 * Keeps positive elements and scales the others by `weight`, which has one slope, or one per channel (dim 1). */
AT_API int atg_prelu(tensor* out, tensor self, tensor weight);

/* _prelu(Tensor self, Tensor slope, Tensor selector) -> Tensor
 * Scales by `slope` wherever `selector` is not positive. */
AT_API int atg__prelu(tensor* out, tensor self, tensor slope, tensor selector);

/* _prelu_slope_backward(Tensor grad_output, Tensor self, Tensor selector) -> Tensor
 * The gradient of `_prelu` for its slope. */
AT_API int atg__prelu_slope_backward(tensor* out, tensor grad_output, tensor self, tensor selector);

#endif
