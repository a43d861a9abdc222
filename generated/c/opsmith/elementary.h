/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_ELEMENTARY_H
#define OPSMITH_OPS_ELEMENTARY_H

#include "opsmith/core.h"

/* exp(Tensor self) -> Tensor
 * e to the power of each element. */
AT_API int atg_exp(tensor* out, tensor self);
AT_API int atg_exp_(tensor* out, tensor self);
AT_API int atg_exp_out(tensor* out, tensor destination, tensor self);

/* expm1(Tensor self) -> Tensor
 * `exp(x) - 1`, accurate near zero. */
AT_API int atg_expm1(tensor* out, tensor self);
AT_API int atg_expm1_(tensor* out, tensor self);
AT_API int atg_expm1_out(tensor* out, tensor destination, tensor self);

/* log(Tensor self) -> Tensor
 * The natural logarithm of each element. */
AT_API int atg_log(tensor* out, tensor self);
AT_API int atg_log_(tensor* out, tensor self);
AT_API int atg_log_out(tensor* out, tensor destination, tensor self);

/* log1p(Tensor self) -> Tensor
 * `log(1 + x)`, accurate near zero. */
AT_API int atg_log1p(tensor* out, tensor self);
AT_API int atg_log1p_(tensor* out, tensor self);
AT_API int atg_log1p_out(tensor* out, tensor destination, tensor self);

/* sqrt(Tensor self) -> Tensor
 * The square root of each element. */
AT_API int atg_sqrt(tensor* out, tensor self);
AT_API int atg_sqrt_(tensor* out, tensor self);
AT_API int atg_sqrt_out(tensor* out, tensor destination, tensor self);

/* rsqrt(Tensor self) -> Tensor
 * One over the square root of each element. */
AT_API int atg_rsqrt(tensor* out, tensor self);
AT_API int atg_rsqrt_(tensor* out, tensor self);
AT_API int atg_rsqrt_out(tensor* out, tensor destination, tensor self);

/* sin(Tensor self) -> Tensor
 * The sine of each element, in radians. */
AT_API int atg_sin(tensor* out, tensor self);
AT_API int atg_sin_(tensor* out, tensor self);
AT_API int atg_sin_out(tensor* out, tensor destination, tensor self);

/* cos(Tensor self) -> Tensor
 * The cosine of each element, in radians. */
AT_API int atg_cos(tensor* out, tensor self);
AT_API int atg_cos_(tensor* out, tensor self);
AT_API int atg_cos_out(tensor* out, tensor destination, tensor self);

/* erf(Tensor self) -> Tensor
 * The error function of each element. */
AT_API int atg_erf(tensor* out, tensor self);
AT_API int atg_erf_(tensor* out, tensor self);
AT_API int atg_erf_out(tensor* out, tensor destination, tensor self);

#endif
