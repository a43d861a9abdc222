/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_ELEMENTARY_H
#define OPSMITH_OPS_ELEMENTARY_H

#include "opsmith/core.h"

/* exp(Tensor self) -> Tensor
 * e to the power of each element. */
AT_API int atg_exp(tensor* out, tensor self);
AT_API int atg_exp_(tensor* out, tensor self);
AT_API int atg_exp_out(tensor* out, tensor destination, tensor self);

/* exp2(Tensor self) -> Tensor
 * 2 to the power of each element. */
AT_API int atg_exp2(tensor* out, tensor self);
AT_API int atg_exp2_(tensor* out, tensor self);
AT_API int atg_exp2_out(tensor* out, tensor destination, tensor self);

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

/* log2(Tensor self) -> Tensor
 * The logarithm of each element to base 2. */
AT_API int atg_log2(tensor* out, tensor self);
AT_API int atg_log2_(tensor* out, tensor self);
AT_API int atg_log2_out(tensor* out, tensor destination, tensor self);

/* log10(Tensor self) -> Tensor
 * The logarithm of each element to base 10. */
AT_API int atg_log10(tensor* out, tensor self);
AT_API int atg_log10_(tensor* out, tensor self);
AT_API int atg_log10_out(tensor* out, tensor destination, tensor self);

/* log1p(Tensor self) -> Tensor
 * `log(1 + x)`, accurate near zero. */
AT_API int atg_log1p(tensor* out, tensor self);
AT_API int atg_log1p_(tensor* out, tensor self);
AT_API int atg_log1p_out(tensor* out, tensor destination, tensor self);

/* logaddexp(Tensor self, Tensor other) -> Tensor
 * `log(exp(input) + exp(other))`, without overflow. */
AT_API int atg_logaddexp(tensor* out, tensor self, tensor other);
AT_API int atg_logaddexp_out(tensor* out, tensor destination, tensor self, tensor other);

/* logaddexp2(Tensor self, Tensor other) -> Tensor
 * `log2(exp2(input) + exp2(other))`, without overflow. */
AT_API int atg_logaddexp2(tensor* out, tensor self, tensor other);
AT_API int atg_logaddexp2_out(tensor* out, tensor destination, tensor self, tensor other);

/* xlogy.Tensor(Tensor self, Tensor other) -> Tensor
 * `input * log(other)`, but 0 where `input` is 0 and `other` is not NaN. */
AT_API int atg_xlogy_tensor(tensor* out, tensor self, tensor other);
AT_API int atg_xlogy_tensor_(tensor* out, tensor self, tensor other);
AT_API int atg_xlogy_tensor_out(tensor* out, tensor destination, tensor self, tensor other);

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

#endif
