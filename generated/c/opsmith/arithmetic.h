/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_ARITHMETIC_H
#define OPSMITH_OPS_ARITHMETIC_H

#include "opsmith/core.h"

/* add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
 * Adds `other`, scaled by `alpha`. */
AT_API int atg_add_tensor(tensor* out, tensor self, tensor other, at_number alpha);
AT_API int atg_add_tensor_(tensor* out, tensor self, tensor other, at_number alpha);
AT_API int atg_add_tensor_out(tensor* out, tensor destination, tensor self, tensor other, at_number alpha);

/* sub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
 * Subtracts `other`, scaled by `alpha`. */
AT_API int atg_sub_tensor(tensor* out, tensor self, tensor other, at_number alpha);
AT_API int atg_sub_tensor_(tensor* out, tensor self, tensor other, at_number alpha);
AT_API int atg_sub_tensor_out(tensor* out, tensor destination, tensor self, tensor other, at_number alpha);

/* rsub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
 * Subtracts `input`, scaled by `alpha`, from `other`. */
AT_API int atg_rsub_tensor(tensor* out, tensor self, tensor other, at_number alpha);

/* mul.Tensor(Tensor self, Tensor other) -> Tensor
 * Multiplies element by element. */
AT_API int atg_mul_tensor(tensor* out, tensor self, tensor other);
AT_API int atg_mul_tensor_(tensor* out, tensor self, tensor other);
AT_API int atg_mul_tensor_out(tensor* out, tensor destination, tensor self, tensor other);

/* div.Tensor(Tensor self, Tensor other) -> Tensor
 * Divides element by element. Integers give floats. */
AT_API int atg_div_tensor(tensor* out, tensor self, tensor other);
AT_API int atg_div_tensor_(tensor* out, tensor self, tensor other);
AT_API int atg_div_tensor_out(tensor* out, tensor destination, tensor self, tensor other);

/* div.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor
 * With a `rounding_mode`, rounds the quotient toward zero or down. Integers stay integers. */
AT_API int atg_div_tensor_mode(tensor* out, tensor self, tensor other, const char* rounding_mode);
AT_API int atg_div_tensor_mode_(tensor* out, tensor self, tensor other, const char* rounding_mode);
AT_API int atg_div_tensor_mode_out(tensor* out, tensor destination, tensor self, tensor other, const char* rounding_mode);

/* addcmul(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor
 * Adds `value * tensor1 * tensor2`. */
AT_API int atg_addcmul(tensor* out, tensor self, tensor tensor1, tensor tensor2, at_number value);
AT_API int atg_addcmul_(tensor* out, tensor self, tensor tensor1, tensor tensor2, at_number value);
AT_API int atg_addcmul_out(tensor* out, tensor destination, tensor self, tensor tensor1, tensor tensor2, at_number value);

/* addcdiv(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor
 * Adds `value * tensor1 / tensor2`. */
AT_API int atg_addcdiv(tensor* out, tensor self, tensor tensor1, tensor tensor2, at_number value);
AT_API int atg_addcdiv_(tensor* out, tensor self, tensor tensor1, tensor tensor2, at_number value);
AT_API int atg_addcdiv_out(tensor* out, tensor destination, tensor self, tensor tensor1, tensor tensor2, at_number value);

/* lerp.Tensor(Tensor self, Tensor end, Tensor weight) -> Tensor
 * Goes from `input`, at a `weight` of 0, in a straight line to `end`, at 1. */
AT_API int atg_lerp_tensor(tensor* out, tensor self, tensor end, tensor weight);
AT_API int atg_lerp_tensor_(tensor* out, tensor self, tensor end, tensor weight);
AT_API int atg_lerp_tensor_out(tensor* out, tensor destination, tensor self, tensor end, tensor weight);

/* positive(Tensor(a) self) -> Tensor(a)
 * The tensor itself, as unary `+` gives. */
AT_API int atg_positive(tensor* out, tensor self);

/* neg(Tensor self) -> Tensor
 * Negates each element. */
AT_API int atg_neg(tensor* out, tensor self);
AT_API int atg_neg_(tensor* out, tensor self);
AT_API int atg_neg_out(tensor* out, tensor destination, tensor self);

/* abs(Tensor self) -> Tensor
 * The magnitude of each element. */
AT_API int atg_abs(tensor* out, tensor self);
AT_API int atg_abs_(tensor* out, tensor self);
AT_API int atg_abs_out(tensor* out, tensor destination, tensor self);

/* sign(Tensor self) -> Tensor
 * 1 for a positive element, -1 for a negative one, and otherwise 0. */
AT_API int atg_sign(tensor* out, tensor self);
AT_API int atg_sign_(tensor* out, tensor self);
AT_API int atg_sign_out(tensor* out, tensor destination, tensor self);

/* reciprocal(Tensor self) -> Tensor
 * One over each element. */
AT_API int atg_reciprocal(tensor* out, tensor self);
AT_API int atg_reciprocal_(tensor* out, tensor self);
AT_API int atg_reciprocal_out(tensor* out, tensor destination, tensor self);

/* pow.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor
 * Raises each element to a power. */
AT_API int atg_pow_tensor_tensor(tensor* out, tensor self, tensor exponent);
AT_API int atg_pow_tensor_tensor_(tensor* out, tensor self, tensor exponent);
AT_API int atg_pow_tensor_tensor_out(tensor* out, tensor destination, tensor self, tensor exponent);

/* _pow(Tensor self, Tensor exponent) -> Tensor
 * The general case of `pow`. */
AT_API int atg__pow(tensor* out, tensor self, tensor exponent);

/* float_power.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor
 * Raises each element to a power, in float64. */
AT_API int atg_float_power_tensor_tensor(tensor* out, tensor self, tensor exponent);
AT_API int atg_float_power_tensor_tensor_(tensor* out, tensor self, tensor exponent);
AT_API int atg_float_power_tensor_tensor_out(tensor* out, tensor destination, tensor self, tensor exponent);

/* square(Tensor self) -> Tensor
 * Squares each element. */
AT_API int atg_square(tensor* out, tensor self);
AT_API int atg_square_(tensor* out, tensor self);
AT_API int atg_square_out(tensor* out, tensor destination, tensor self);

/* maximum(Tensor self, Tensor other) -> Tensor
 * The larger of each pair of elements; NaN if either is. */
AT_API int atg_maximum(tensor* out, tensor self, tensor other);
AT_API int atg_maximum_out(tensor* out, tensor destination, tensor self, tensor other);

/* minimum(Tensor self, Tensor other) -> Tensor
 * The smaller of each pair of elements; NaN if either is. */
AT_API int atg_minimum(tensor* out, tensor self, tensor other);
AT_API int atg_minimum_out(tensor* out, tensor destination, tensor self, tensor other);

#endif
