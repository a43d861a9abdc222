/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_LOSS_H
#define OPSMITH_OPS_LOSS_H

#include "opsmith/core.h"

/* _mse_loss(Tensor self, Tensor target, int reduction=Mean, Tensor? weight=None) -> Tensor
 * The squared difference between input and target. With `weight`, the mean is a weighted one. */
AT_API int atg__mse_loss(tensor* out, tensor self, tensor target, int64_t reduction, tensor weight);

/* mse_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor
 * The squared difference between input and target. */
AT_API int atg_mse_loss(tensor* out, tensor self, tensor target, int64_t reduction);

/* _squared_error(Tensor self, Tensor target) -> Tensor
 * The square of each difference. */
AT_API int atg__squared_error(tensor* out, tensor self, tensor target);

/* _squared_error_backward(Tensor grad_output, Tensor self, Tensor target, float share) -> Tensor
 * The gradient of `share` times the squared error. */
AT_API int atg__squared_error_backward(tensor* out, tensor grad_output, tensor self, tensor target, double share);

/* _l1_loss(Tensor self, Tensor target, int reduction=Mean, Tensor? weight=None) -> Tensor
 * The absolute difference between input and target. With `weight`, the mean is a weighted one. */
AT_API int atg__l1_loss(tensor* out, tensor self, tensor target, int64_t reduction, tensor weight);

/* l1_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor
 * The absolute difference between input and target. */
AT_API int atg_l1_loss(tensor* out, tensor self, tensor target, int64_t reduction);

/* smooth_l1_loss(Tensor self, Tensor target, int reduction=Mean, float beta=1.0) -> Tensor
 * `l1_loss` with its corner rounded by a parabola, for differences below `beta`. */
AT_API int atg_smooth_l1_loss(tensor* out, tensor self, tensor target, int64_t reduction, double beta);

/* _huber_loss(Tensor self, Tensor target, int reduction=Mean, float delta=1.0, Tensor? weight=None) -> Tensor
 * Half the squared difference up to a difference of `delta`, and linear beyond, times `weight`. */
AT_API int atg__huber_loss(tensor* out, tensor self, tensor target, int64_t reduction, double delta, tensor weight);

/* huber_loss(Tensor self, Tensor target, int reduction=Mean, float delta=1.0) -> Tensor
 * Half the squared difference up to a difference of `delta`, and linear beyond. */
AT_API int atg_huber_loss(tensor* out, tensor self, tensor target, int64_t reduction, double delta);

/* _rounded_error(Tensor self, Tensor target, float knee, float divisor, float slope) -> Tensor
 * Half the squared difference over `divisor` below `knee`, and a line of `slope` from there. */
AT_API int atg__rounded_error(tensor* out, tensor self, tensor target, double knee, double divisor, double slope);

/* _rounded_error_backward(Tensor grad_output, Tensor self, Tensor target, float knee, float divisor, float slope) -> Tensor
 * The gradient of `_rounded_error`. */
AT_API int atg__rounded_error_backward(tensor* out, tensor grad_output, tensor self, tensor target, double knee, double divisor, double slope);

/* binary_cross_entropy(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean) -> Tensor
 * The cross entropy between two probabilities per element. Logarithms stop at -100. */
AT_API int atg_binary_cross_entropy(tensor* out, tensor self, tensor target, tensor weight, int64_t reduction);

/* _binary_entropy(Tensor self, Tensor target) -> Tensor
 * The terms of `binary_cross_entropy`. */
AT_API int atg__binary_entropy(tensor* out, tensor self, tensor target);

/* _binary_entropy_backward(Tensor grad_output, Tensor self, Tensor target) -> Tensor
 * The gradient of `_binary_entropy`. */
AT_API int atg__binary_entropy_backward(tensor* out, tensor grad_output, tensor self, tensor target);

/* binary_cross_entropy_with_logits(Tensor self, Tensor target, Tensor? weight=None, Tensor? pos_weight=None, int reduction=Mean) -> Tensor
 * `binary_cross_entropy` of the input's sigmoid, without overflow. `pos_weight` scales the positive term. */
AT_API int atg_binary_cross_entropy_with_logits(tensor* out, tensor self, tensor target, tensor weight, tensor pos_weight, int64_t reduction);

/* _logit_entropy(Tensor self, Tensor target) -> Tensor
 * The terms of `binary_cross_entropy_with_logits`. */
AT_API int atg__logit_entropy(tensor* out, tensor self, tensor target);

/* _logit_entropy_backward(Tensor grad_output, Tensor self, Tensor target) -> Tensor
 * The gradient of `_logit_entropy`. */
AT_API int atg__logit_entropy_backward(tensor* out, tensor grad_output, tensor self, tensor target);

/* multilabel_soft_margin_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean) -> Tensor
 * `binary_cross_entropy_with_logits`, averaged over the labels in the last dimension. */
AT_API int atg_multilabel_soft_margin_loss(tensor* out, tensor self, tensor target, tensor weight, int64_t reduction);

/* soft_margin_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor
 * `log(1 + exp(-target * input))`, for targets of 1 or -1. */
AT_API int atg_soft_margin_loss(tensor* out, tensor self, tensor target, int64_t reduction);

/* _kl_div(Tensor self, Tensor target, int reduction=Mean, bool log_target=False) -> Tensor
 * The Kullback-Leibler divergence of the target from the input, which holds log-probabilities. */
AT_API int atg__kl_div(tensor* out, tensor self, tensor target, int64_t reduction, int log_target);

/* kl_div(Tensor self, Tensor target, int reduction=Mean, *, bool log_target=False) -> Tensor
 * The Kullback-Leibler divergence of the target from the input, which holds log-probabilities. */
AT_API int atg_kl_div(tensor* out, tensor self, tensor target, int64_t reduction, int log_target);

/* poisson_nll_loss(Tensor input, Tensor target, bool log_input, bool full, float eps, int reduction) -> Tensor
 * Minus the log-likelihood of the target under a Poisson distribution. `full` adds Stirling's estimate of `log(target!)`. */
AT_API int atg_poisson_nll_loss(tensor* out, tensor input, tensor target, int log_input, int full, double eps, int64_t reduction);

/* gaussian_nll_loss(Tensor self, Tensor target, Tensor var, bool full=False, float eps=1e-06, int reduction=Mean) -> Tensor
 * Minus the log-likelihood of the target under a normal distribution with mean `input` and variance `var`. */
AT_API int atg_gaussian_nll_loss(tensor* out, tensor self, tensor target, tensor var, int full, double eps, int64_t reduction);

/* margin_ranking_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, int reduction=Mean) -> Tensor
 * `max(0, margin - target * (input1 - input2))`. */
AT_API int atg_margin_ranking_loss(tensor* out, tensor input1, tensor input2, tensor target, double margin, int64_t reduction);

/* hinge_embedding_loss(Tensor self, Tensor target, float margin=1.0, int reduction=Mean) -> Tensor
 * The input where the target is 1, and `max(0, margin - input)` where it is -1. */
AT_API int atg_hinge_embedding_loss(tensor* out, tensor self, tensor target, double margin, int64_t reduction);

#endif
