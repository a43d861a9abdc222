/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_ACTIVATION_H
#define OPSMITH_OPS_ACTIVATION_H

#include "opsmith/core.h"

/* relu(Tensor self) -> Tensor
 * Replaces negative elements with zero. */
AT_API int atg_relu(tensor* out, tensor self);
AT_API int atg_relu_(tensor* out, tensor self);

/* threshold_backward(Tensor grad_output, Tensor self, Scalar threshold) -> Tensor
 * Zeroes the gradient wherever the input is at most `threshold`. */
AT_API int atg_threshold_backward(tensor* out, tensor grad_output, tensor self, at_number threshold);

/* leaky_relu(Tensor self, Scalar negative_slope=0.01) -> Tensor
 * Keeps positive elements and scales the others by `negative_slope`. */
AT_API int atg_leaky_relu(tensor* out, tensor self, at_number negative_slope);
AT_API int atg_leaky_relu_(tensor* out, tensor self, at_number negative_slope);

/* sigmoid(Tensor self) -> Tensor
 * The logistic function, `1 / (1 + exp(-x))`. */
AT_API int atg_sigmoid(tensor* out, tensor self);
AT_API int atg_sigmoid_(tensor* out, tensor self);
AT_API int atg_sigmoid_out(tensor* out, tensor destination, tensor self);

/* sigmoid_backward(Tensor grad_output, Tensor output) -> Tensor
 * The gradient of `sigmoid`, from its result. */
AT_API int atg_sigmoid_backward(tensor* out, tensor grad_output, tensor output);

/* tanh(Tensor self) -> Tensor
 * The hyperbolic tangent of each element. */
AT_API int atg_tanh(tensor* out, tensor self);
AT_API int atg_tanh_(tensor* out, tensor self);
AT_API int atg_tanh_out(tensor* out, tensor destination, tensor self);

/* tanh_backward(Tensor grad_output, Tensor output) -> Tensor
 * The gradient of `tanh`, from its result. */
AT_API int atg_tanh_backward(tensor* out, tensor grad_output, tensor output);

#endif
