/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_ROUNDING_H
#define OPSMITH_OPS_ROUNDING_H

#include "opsmith/core.h"

/* floor(Tensor self) -> Tensor
 * Rounds each element down to an integer. */
AT_API int atg_floor(tensor* out, tensor self);
AT_API int atg_floor_(tensor* out, tensor self);
AT_API int atg_floor_out(tensor* out, tensor destination, tensor self);

/* ceil(Tensor self) -> Tensor
 * Rounds each element up to an integer. */
AT_API int atg_ceil(tensor* out, tensor self);
AT_API int atg_ceil_(tensor* out, tensor self);
AT_API int atg_ceil_out(tensor* out, tensor destination, tensor self);

/* trunc(Tensor self) -> Tensor
 * Rounds each element toward zero. */
AT_API int atg_trunc(tensor* out, tensor self);
AT_API int atg_trunc_(tensor* out, tensor self);
AT_API int atg_trunc_out(tensor* out, tensor destination, tensor self);

/* round(Tensor self) -> Tensor
 * Rounds each element to the nearest integer, and ties to the even one. */
AT_API int atg_round(tensor* out, tensor self);
AT_API int atg_round_(tensor* out, tensor self);
AT_API int atg_round_out(tensor* out, tensor destination, tensor self);

/* round.decimals(Tensor self, *, int decimals) -> Tensor
 * With `decimals`, rounds to that many places after the point, or if negative before it. */
AT_API int atg_round_decimals(tensor* out, tensor self, int64_t decimals);
AT_API int atg_round_decimals_(tensor* out, tensor self, int64_t decimals);
AT_API int atg_round_decimals_out(tensor* out, tensor destination, tensor self, int64_t decimals);

/* _round_scaled(Tensor self, float scale, bool coarse) -> Tensor
 * Rounds to a multiple of `scale` if `coarse`, and otherwise of its reciprocal. */
AT_API int atg__round_scaled(tensor* out, tensor self, double scale, int coarse);

/* frac(Tensor self) -> Tensor
 * The part of each element after the point, with the element's sign. */
AT_API int atg_frac(tensor* out, tensor self);
AT_API int atg_frac_(tensor* out, tensor self);
AT_API int atg_frac_out(tensor* out, tensor destination, tensor self);

#endif
