/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_REPRESENTATION_H
#define OPSMITH_OPS_REPRESENTATION_H

#include "opsmith/core.h"

/* signbit(Tensor self) -> Tensor
 * Whether each element has its sign bit set, as -0.0 does. */
AT_API int atg_signbit(tensor* out, tensor self);
AT_API int atg_signbit_out(tensor* out, tensor destination, tensor self);

/* copysign.Tensor(Tensor self, Tensor other) -> Tensor
 * The magnitude of `input` with the sign of `other`. */
AT_API int atg_copysign_tensor(tensor* out, tensor self, tensor other);
AT_API int atg_copysign_tensor_(tensor* out, tensor self, tensor other);
AT_API int atg_copysign_tensor_out(tensor* out, tensor destination, tensor self, tensor other);

/* frexp.Tensor(Tensor self) -> (Tensor mantissa, Tensor exponent)
 * Splits each element into a mantissa, of magnitude from 0.5 up to 1, and an int32 power of 2. */
AT_API int atg_frexp_tensor(tensor* out, tensor self);
AT_API int atg_frexp_tensor_out(tensor* out, const tensor* destination, tensor self);

/* ldexp.Tensor(Tensor self, Tensor other) -> Tensor
 * Multiplies by 2 to the power of `other`. */
AT_API int atg_ldexp_tensor(tensor* out, tensor self, tensor other);
AT_API int atg_ldexp_tensor_(tensor* out, tensor self, tensor other);
AT_API int atg_ldexp_tensor_out(tensor* out, tensor destination, tensor self, tensor other);

/* nextafter(Tensor self, Tensor other) -> Tensor
 * The next float after `input` in the direction of `other`. */
AT_API int atg_nextafter(tensor* out, tensor self, tensor other);
AT_API int atg_nextafter_(tensor* out, tensor self, tensor other);
AT_API int atg_nextafter_out(tensor* out, tensor destination, tensor self, tensor other);

/* _nextafter(Tensor self, Tensor other, int sign, int infinity) -> Tensor
 * `nextafter` on the bits of floats, read as signed integers, given those of -0.0 and infinity. */
AT_API int atg__nextafter(tensor* out, tensor self, tensor other, int64_t sign, int64_t infinity);

#endif
