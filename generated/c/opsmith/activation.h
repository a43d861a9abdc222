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

/* _leaky_relu_backward(Tensor grad_output, Tensor self, Scalar negative_slope) -> Tensor
 * The gradient of `leaky_relu`. */
AT_API int atg__leaky_relu_backward(tensor* out, tensor grad_output, tensor self, at_number negative_slope);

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

/* elu(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor
 * Keeps positive elements and maps the others to `alpha * (exp(x) - 1)`. */
AT_API int atg_elu(tensor* out, tensor self, at_number alpha, at_number scale, at_number input_scale);
AT_API int atg_elu_(tensor* out, tensor self, at_number alpha, at_number scale, at_number input_scale);

/* _elu_backward(Tensor grad_output, Tensor self, Scalar alpha, Scalar scale, Scalar input_scale) -> Tensor
 * The gradient of `elu`. */
AT_API int atg__elu_backward(tensor* out, tensor grad_output, tensor self, at_number alpha, at_number scale, at_number input_scale);

/* selu(Tensor self) -> Tensor
 * An `elu` whose constants keep the mean and variance of a standard normal input. */
AT_API int atg_selu(tensor* out, tensor self);
AT_API int atg_selu_(tensor* out, tensor self);

/* celu(Tensor self, Scalar alpha=1.0) -> Tensor
 * Keeps positive elements and maps the others to `alpha * (exp(x / alpha) - 1)`. */
AT_API int atg_celu(tensor* out, tensor self, at_number alpha);
AT_API int atg_celu_(tensor* out, tensor self, at_number alpha);

/* gelu(Tensor self, *, str approximate='none') -> Tensor
 * Scales each element by the standard normal CDF at that element. */
AT_API int atg_gelu(tensor* out, tensor self, const char* approximate);

/* _gelu_erf(Tensor self) -> Tensor
 * The exact form of `gelu`. */
AT_API int atg__gelu_erf(tensor* out, tensor self);

/* _gelu_erf_backward(Tensor grad_output, Tensor self) -> Tensor
 * The gradient of the exact `gelu`. */
AT_API int atg__gelu_erf_backward(tensor* out, tensor grad_output, tensor self);

/* _gelu_tanh(Tensor self) -> Tensor
 * The tanh approximation of `gelu`. */
AT_API int atg__gelu_tanh(tensor* out, tensor self);

/* _gelu_tanh_backward(Tensor grad_output, Tensor self) -> Tensor
 * The gradient of the approximate `gelu`. */
AT_API int atg__gelu_tanh_backward(tensor* out, tensor grad_output, tensor self);

/* silu(Tensor self) -> Tensor
 * `x * sigmoid(x)`. */
AT_API int atg_silu(tensor* out, tensor self);
AT_API int atg_silu_(tensor* out, tensor self);

/* silu_backward(Tensor grad_output, Tensor self) -> Tensor
 * The gradient of `silu`. */
AT_API int atg_silu_backward(tensor* out, tensor grad_output, tensor self);

/* mish(Tensor self) -> Tensor
 * `x * tanh(softplus(x))`. */
AT_API int atg_mish(tensor* out, tensor self);
AT_API int atg_mish_(tensor* out, tensor self);

/* mish_backward(Tensor grad_output, Tensor self) -> Tensor
 * The gradient of `mish`. */
AT_API int atg_mish_backward(tensor* out, tensor grad_output, tensor self);

/* softplus(Tensor self, Scalar beta=1, Scalar threshold=20) -> Tensor
 * `log(1 + exp(beta * x)) / beta`, or `x` where `beta * x` exceeds `threshold`. */
AT_API int atg_softplus(tensor* out, tensor self, at_number beta, at_number threshold);

/* softplus_backward(Tensor grad_output, Tensor self, Scalar beta, Scalar threshold) -> Tensor
 * The gradient of `softplus`. */
AT_API int atg_softplus_backward(tensor* out, tensor grad_output, tensor self, at_number beta, at_number threshold);

/* log_sigmoid(Tensor self) -> Tensor
 * The logarithm of the logistic function, without overflow. */
AT_API int atg_log_sigmoid(tensor* out, tensor self);

/* glu(Tensor self, int dim=-1) -> Tensor
 * The first half along `dim` times the sigmoid of the second half. */
AT_API int atg_glu(tensor* out, tensor self, int64_t dim);

/* _gate(Tensor self, Tensor gate) -> Tensor
 * `input * sigmoid(gate)`. */
AT_API int atg__gate(tensor* out, tensor self, tensor gate);

/* softsign(Tensor self) -> Tensor
 * `x / (1 + abs(x))`. */
AT_API int atg_softsign(tensor* out, tensor self);

/* tanhshrink(Tensor self) -> Tensor
 * `x - tanh(x)`. */
AT_API int atg_tanhshrink(tensor* out, tensor self);

#endif
