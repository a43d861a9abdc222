/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_SPECIAL_H
#define OPSMITH_OPS_SPECIAL_H

#include "opsmith/core.h"

/* erf(Tensor self) -> Tensor
 * The error function of each element. */
AT_API int atg_erf(tensor* out, tensor self);
AT_API int atg_erf_(tensor* out, tensor self);
AT_API int atg_erf_out(tensor* out, tensor destination, tensor self);

/* erfc(Tensor self) -> Tensor
 * `1 - erf(x)`, accurate for large x. */
AT_API int atg_erfc(tensor* out, tensor self);
AT_API int atg_erfc_(tensor* out, tensor self);
AT_API int atg_erfc_out(tensor* out, tensor destination, tensor self);

/* erfinv(Tensor self) -> Tensor
 * The inverse of `erf`, for elements from -1 to 1. */
AT_API int atg_erfinv(tensor* out, tensor self);
AT_API int atg_erfinv_(tensor* out, tensor self);
AT_API int atg_erfinv_out(tensor* out, tensor destination, tensor self);

/* lgamma(Tensor self) -> Tensor
 * The logarithm of the gamma function's magnitude. */
AT_API int atg_lgamma(tensor* out, tensor self);
AT_API int atg_lgamma_(tensor* out, tensor self);
AT_API int atg_lgamma_out(tensor* out, tensor destination, tensor self);

/* digamma(Tensor self) -> Tensor
 * The derivative of `lgamma`. */
AT_API int atg_digamma(tensor* out, tensor self);
AT_API int atg_digamma_(tensor* out, tensor self);
AT_API int atg_digamma_out(tensor* out, tensor destination, tensor self);

/* special_psi(Tensor self) -> Tensor
 * Another name for `digamma`. */
AT_API int atg_special_psi(tensor* out, tensor self);
AT_API int atg_special_psi_out(tensor* out, tensor destination, tensor self);

/* polygamma(int n, Tensor self) -> Tensor
 * The `n`th derivative of `digamma`. */
AT_API int atg_polygamma(tensor* out, int64_t n, tensor self);
AT_API int atg_polygamma_out(tensor* out, tensor destination, int64_t n, tensor self);

/* _polygamma(Tensor self, int n) -> Tensor
 * `polygamma` for a positive `n`. */
AT_API int atg__polygamma(tensor* out, tensor self, int64_t n);

/* sinc(Tensor self) -> Tensor
 * `sin(pi * x) / (pi * x)`, and 1 at 0. */
AT_API int atg_sinc(tensor* out, tensor self);
AT_API int atg_sinc_(tensor* out, tensor self);
AT_API int atg_sinc_out(tensor* out, tensor destination, tensor self);

/* logit(Tensor self, float? eps=None) -> Tensor
 * `log(x / (1 - x))`, the inverse of `sigmoid`. `eps` first keeps x that far from 0 and 1. */
AT_API int atg_logit(tensor* out, tensor self, at_number eps);
AT_API int atg_logit_(tensor* out, tensor self, at_number eps);
AT_API int atg_logit_out(tensor* out, tensor destination, tensor self, at_number eps);

/* _logit(Tensor self, float eps) -> Tensor
 * `logit`, where an `eps` of minus infinity stands for none. */
AT_API int atg__logit(tensor* out, tensor self, double eps);

/* _logit_slope(Tensor self, float eps) -> Tensor
 * The derivative of `_logit`. */
AT_API int atg__logit_slope(tensor* out, tensor self, double eps);

#endif
