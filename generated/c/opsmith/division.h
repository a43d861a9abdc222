/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_DIVISION_H
#define OPSMITH_OPS_DIVISION_H

#include "opsmith/core.h"

/* floor_divide(Tensor self, Tensor other) -> Tensor
 * Divides and rounds down, as Python's `//` does. Dividing integers by zero is an error. */
AT_API int atg_floor_divide(tensor* out, tensor self, tensor other);
AT_API int atg_floor_divide_(tensor* out, tensor self, tensor other);
AT_API int atg_floor_divide_out(tensor* out, tensor destination, tensor self, tensor other);

/* _trunc_divide(Tensor self, Tensor other) -> Tensor
 * Divides and rounds toward zero. */
AT_API int atg__trunc_divide(tensor* out, tensor self, tensor other);

/* remainder.Tensor(Tensor self, Tensor other) -> Tensor
 * What `floor_divide` leaves over, as Python's `%` gives. It has the sign of `other`. */
AT_API int atg_remainder_tensor(tensor* out, tensor self, tensor other);
AT_API int atg_remainder_tensor_(tensor* out, tensor self, tensor other);
AT_API int atg_remainder_tensor_out(tensor* out, tensor destination, tensor self, tensor other);

/* fmod.Tensor(Tensor self, Tensor other) -> Tensor
 * What division rounded toward zero leaves over. It has the sign of `input`. */
AT_API int atg_fmod_tensor(tensor* out, tensor self, tensor other);
AT_API int atg_fmod_tensor_(tensor* out, tensor self, tensor other);
AT_API int atg_fmod_tensor_out(tensor* out, tensor destination, tensor self, tensor other);

/* gcd(Tensor self, Tensor other) -> Tensor
 * The greatest common divisor of integers. */
AT_API int atg_gcd(tensor* out, tensor self, tensor other);
AT_API int atg_gcd_(tensor* out, tensor self, tensor other);
AT_API int atg_gcd_out(tensor* out, tensor destination, tensor self, tensor other);

/* lcm(Tensor self, Tensor other) -> Tensor
 * The least common multiple of integers. */
AT_API int atg_lcm(tensor* out, tensor self, tensor other);
AT_API int atg_lcm_(tensor* out, tensor self, tensor other);
AT_API int atg_lcm_out(tensor* out, tensor destination, tensor self, tensor other);

#endif
