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

#endif
