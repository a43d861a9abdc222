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

#endif
