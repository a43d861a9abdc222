/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_TRIGONOMETRY_H
#define OPSMITH_OPS_TRIGONOMETRY_H

#include "opsmith/core.h"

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

/* tan(Tensor self) -> Tensor
 * The tangent of each element, in radians. */
AT_API int atg_tan(tensor* out, tensor self);
AT_API int atg_tan_(tensor* out, tensor self);
AT_API int atg_tan_out(tensor* out, tensor destination, tensor self);

/* asin(Tensor self) -> Tensor
 * The inverse sine of each element, in radians. */
AT_API int atg_asin(tensor* out, tensor self);
AT_API int atg_asin_(tensor* out, tensor self);
AT_API int atg_asin_out(tensor* out, tensor destination, tensor self);

/* acos(Tensor self) -> Tensor
 * The inverse cosine of each element, in radians. */
AT_API int atg_acos(tensor* out, tensor self);
AT_API int atg_acos_(tensor* out, tensor self);
AT_API int atg_acos_out(tensor* out, tensor destination, tensor self);

/* atan(Tensor self) -> Tensor
 * The inverse tangent of each element, in radians. */
AT_API int atg_atan(tensor* out, tensor self);
AT_API int atg_atan_(tensor* out, tensor self);
AT_API int atg_atan_out(tensor* out, tensor destination, tensor self);

/* atan2(Tensor self, Tensor other) -> Tensor
 * The angle of the point whose y is `input` and whose x is `other`, from -pi to pi. */
AT_API int atg_atan2(tensor* out, tensor self, tensor other);
AT_API int atg_atan2_(tensor* out, tensor self, tensor other);
AT_API int atg_atan2_out(tensor* out, tensor destination, tensor self, tensor other);

/* hypot(Tensor self, Tensor other) -> Tensor
 * `sqrt(input ** 2 + other ** 2)`, without overflow or underflow on the way. */
AT_API int atg_hypot(tensor* out, tensor self, tensor other);
AT_API int atg_hypot_(tensor* out, tensor self, tensor other);
AT_API int atg_hypot_out(tensor* out, tensor destination, tensor self, tensor other);

/* sinh(Tensor self) -> Tensor
 * The hyperbolic sine of each element. */
AT_API int atg_sinh(tensor* out, tensor self);
AT_API int atg_sinh_(tensor* out, tensor self);
AT_API int atg_sinh_out(tensor* out, tensor destination, tensor self);

/* cosh(Tensor self) -> Tensor
 * The hyperbolic cosine of each element. */
AT_API int atg_cosh(tensor* out, tensor self);
AT_API int atg_cosh_(tensor* out, tensor self);
AT_API int atg_cosh_out(tensor* out, tensor destination, tensor self);

/* asinh(Tensor self) -> Tensor
 * The inverse hyperbolic sine of each element. */
AT_API int atg_asinh(tensor* out, tensor self);
AT_API int atg_asinh_(tensor* out, tensor self);
AT_API int atg_asinh_out(tensor* out, tensor destination, tensor self);

/* acosh(Tensor self) -> Tensor
 * The inverse hyperbolic cosine of each element. */
AT_API int atg_acosh(tensor* out, tensor self);
AT_API int atg_acosh_(tensor* out, tensor self);
AT_API int atg_acosh_out(tensor* out, tensor destination, tensor self);

/* atanh(Tensor self) -> Tensor
 * The inverse hyperbolic tangent of each element. */
AT_API int atg_atanh(tensor* out, tensor self);
AT_API int atg_atanh_(tensor* out, tensor self);
AT_API int atg_atanh_out(tensor* out, tensor destination, tensor self);

/* deg2rad(Tensor self) -> Tensor
 * Converts degrees to radians. */
AT_API int atg_deg2rad(tensor* out, tensor self);
AT_API int atg_deg2rad_(tensor* out, tensor self);
AT_API int atg_deg2rad_out(tensor* out, tensor destination, tensor self);

/* rad2deg(Tensor self) -> Tensor
 * Converts radians to degrees. */
AT_API int atg_rad2deg(tensor* out, tensor self);
AT_API int atg_rad2deg_(tensor* out, tensor self);
AT_API int atg_rad2deg_out(tensor* out, tensor destination, tensor self);

#endif
