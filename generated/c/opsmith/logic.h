/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_LOGIC_H
#define OPSMITH_OPS_LOGIC_H

#include "opsmith/core.h"

/* bitwise_and.Tensor(Tensor self, Tensor other) -> Tensor
 * The bitwise AND of integers or bools. */
AT_API int atg_bitwise_and_tensor(tensor* out, tensor self, tensor other);
AT_API int atg_bitwise_and_tensor_(tensor* out, tensor self, tensor other);
AT_API int atg_bitwise_and_tensor_out(tensor* out, tensor destination, tensor self, tensor other);

/* bitwise_or.Tensor(Tensor self, Tensor other) -> Tensor
 * The bitwise OR of integers or bools. */
AT_API int atg_bitwise_or_tensor(tensor* out, tensor self, tensor other);
AT_API int atg_bitwise_or_tensor_(tensor* out, tensor self, tensor other);
AT_API int atg_bitwise_or_tensor_out(tensor* out, tensor destination, tensor self, tensor other);

/* bitwise_xor.Tensor(Tensor self, Tensor other) -> Tensor
 * The bitwise XOR of integers or bools. */
AT_API int atg_bitwise_xor_tensor(tensor* out, tensor self, tensor other);
AT_API int atg_bitwise_xor_tensor_(tensor* out, tensor self, tensor other);
AT_API int atg_bitwise_xor_tensor_out(tensor* out, tensor destination, tensor self, tensor other);

/* bitwise_not(Tensor self) -> Tensor
 * Flips every bit of integers or bools. */
AT_API int atg_bitwise_not(tensor* out, tensor self);
AT_API int atg_bitwise_not_(tensor* out, tensor self);
AT_API int atg_bitwise_not_out(tensor* out, tensor destination, tensor self);

/* bitwise_left_shift.Tensor(Tensor self, Tensor other) -> Tensor
 * Shifts integers left. A count that is negative or too large shifts every bit out. */
AT_API int atg_bitwise_left_shift_tensor(tensor* out, tensor self, tensor other);
AT_API int atg_bitwise_left_shift_tensor_(tensor* out, tensor self, tensor other);
AT_API int atg_bitwise_left_shift_tensor_out(tensor* out, tensor destination, tensor self, tensor other);

/* bitwise_right_shift.Tensor(Tensor self, Tensor other) -> Tensor
 * Shifts integers right, keeping their sign. A count that is negative or too large shifts every bit out. */
AT_API int atg_bitwise_right_shift_tensor(tensor* out, tensor self, tensor other);
AT_API int atg_bitwise_right_shift_tensor_(tensor* out, tensor self, tensor other);
AT_API int atg_bitwise_right_shift_tensor_out(tensor* out, tensor destination, tensor self, tensor other);

/* logical_and(Tensor self, Tensor other) -> Tensor
 * Whether both elements of each pair are nonzero. */
AT_API int atg_logical_and(tensor* out, tensor self, tensor other);
AT_API int atg_logical_and_(tensor* out, tensor self, tensor other);
AT_API int atg_logical_and_out(tensor* out, tensor destination, tensor self, tensor other);

/* logical_or(Tensor self, Tensor other) -> Tensor
 * Whether either element of each pair is nonzero. */
AT_API int atg_logical_or(tensor* out, tensor self, tensor other);
AT_API int atg_logical_or_(tensor* out, tensor self, tensor other);
AT_API int atg_logical_or_out(tensor* out, tensor destination, tensor self, tensor other);

/* logical_xor(Tensor self, Tensor other) -> Tensor
 * Whether exactly one element of each pair is nonzero. */
AT_API int atg_logical_xor(tensor* out, tensor self, tensor other);
AT_API int atg_logical_xor_(tensor* out, tensor self, tensor other);
AT_API int atg_logical_xor_out(tensor* out, tensor destination, tensor self, tensor other);

/* logical_not(Tensor self) -> Tensor
 * Whether each element is zero. */
AT_API int atg_logical_not(tensor* out, tensor self);
AT_API int atg_logical_not_(tensor* out, tensor self);
AT_API int atg_logical_not_out(tensor* out, tensor destination, tensor self);

#endif
