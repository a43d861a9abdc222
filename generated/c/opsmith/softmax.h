/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_SOFTMAX_H
#define OPSMITH_OPS_SOFTMAX_H

#include "opsmith/core.h"

/* softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor
 * Turns scores into probabilities that sum to one along `dim`. */
AT_API int atg_softmax_int(tensor* out, tensor self, int64_t dim, int dtype);
AT_API int atg_softmax_int_out(tensor* out, tensor destination, tensor self, int64_t dim, int dtype);

/* log_softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor
 * Turns scores into log-probabilities along `dim`. */
AT_API int atg_log_softmax_int(tensor* out, tensor self, int64_t dim, int dtype);
AT_API int atg_log_softmax_int_out(tensor* out, tensor destination, tensor self, int64_t dim, int dtype);

/* special_log_softmax(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor
 * Turns scores into log-probabilities along `dim`. */
AT_API int atg_special_log_softmax(tensor* out, tensor self, int64_t dim, int dtype);

/* _softmax(Tensor self, int? dim=None, int _stacklevel=3, ScalarType? dtype=None) -> Tensor
 * Turns scores into probabilities along `dim`, which by default is 0 for 0, 1 or 3 dimensions and otherwise 1. */
AT_API int atg__softmax(tensor* out, tensor self, at_number dim, int64_t _stacklevel, int dtype);

/* _log_softmax(Tensor self, int? dim=None, int _stacklevel=3, ScalarType? dtype=None) -> Tensor
 * Turns scores into log-probabilities along `dim`, which has the default of `softmax`. */
AT_API int atg__log_softmax(tensor* out, tensor self, at_number dim, int64_t _stacklevel, int dtype);

/* softmin(Tensor self, int? dim=None, int _stacklevel=3, ScalarType? dtype=None) -> Tensor
 * The `softmax` of the negated input. */
AT_API int atg_softmin(tensor* out, tensor self, at_number dim, int64_t _stacklevel, int dtype);

/* _softmax_along(Tensor self, int dim, bool logarithm) -> Tensor
 * The kernel of `softmax` and `log_softmax`. */
AT_API int atg__softmax_along(tensor* out, tensor self, int64_t dim, int logarithm);

/* _softmax_along_backward(Tensor grad_output, Tensor output, int dim, bool logarithm) -> Tensor
 * The gradient of `softmax` or `log_softmax`, from its result. */
AT_API int atg__softmax_along_backward(tensor* out, tensor grad_output, tensor output, int64_t dim, int logarithm);

/* nll_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor
 * Minus the input, a log-probability, at each target class, scaled by that class's `weight`. */
AT_API int atg_nll_loss(tensor* out, tensor self, tensor target, tensor weight, int64_t reduction, int64_t ignore_index);

/* nll_loss_nd(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor
 * Another name for `nll_loss`. */
AT_API int atg_nll_loss_nd(tensor* out, tensor self, tensor target, tensor weight, int64_t reduction, int64_t ignore_index);

/* _nll_loss_backward(Tensor grad_output, SymInt[] input_sizes, Tensor target, Tensor? weight, int reduction, SymInt ignore_index) -> Tensor
 * The gradient of `nll_loss`. */
AT_API int atg__nll_loss_backward(tensor* out, tensor grad_output, const int64_t* input_sizes, int64_t input_sizes_len, tensor target, tensor weight, int64_t reduction, int64_t ignore_index);

/* cross_entropy_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, float label_smoothing=0.0) -> Tensor
 * The cross entropy between the softmax of the input and the target, which holds class indices or probabilities. */
AT_API int atg_cross_entropy_loss(tensor* out, tensor self, tensor target, tensor weight, int64_t reduction, int64_t ignore_index, double label_smoothing);

/* _cross_entropy(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index) -> Tensor
 * `cross_entropy` for class indices without smoothing, as one op and one node that stores no probabilities. */
AT_API int atg__cross_entropy(tensor* out, tensor self, tensor target, tensor weight, int64_t reduction, int64_t ignore_index);

/* _cross_entropy_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index) -> Tensor
 * The gradient of `_cross_entropy`, when no second derivative is wanted. */
AT_API int atg__cross_entropy_backward(tensor* out, tensor grad_output, tensor self, tensor target, tensor weight, int64_t reduction, int64_t ignore_index);

#endif
