/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_PADDING_H
#define OPSMITH_OPS_PADDING_H

#include "opsmith/core.h"

/* constant_pad_nd(Tensor self, SymInt[] pad, Scalar value=0) -> Tensor
 * Surrounds it with `value`. `pad` has the widths before and after each dimension, the last one first; a negative width crops. */
AT_API int atg_constant_pad_nd(tensor* out, tensor self, const int64_t* pad, int64_t pad_len, at_number value);

/* pad(Tensor self, SymInt[] pad, str mode="constant", float? value=None) -> Tensor
 * Extends the last dimensions. `pad` has the widths before and after each, the last one first; a negative width crops. `mode` is "constant" (with `value`), "reflect", "replicate" or "circular". */
AT_API int atg_pad(tensor* out, tensor self, const int64_t* pad, int64_t pad_len, const char* mode, at_number value);

/* _pad(Tensor self, SymInt[] pad, int mode) -> Tensor
 * Pads up to three dimensions with the tensor's own elements. */
AT_API int atg__pad(tensor* out, tensor self, const int64_t* pad, int64_t pad_len, int64_t mode);

/* _pad_backward(Tensor grad_output, SymInt[] pad, int mode) -> Tensor
 * Adds each element of a padded tensor into the place that it was copied from. */
AT_API int atg__pad_backward(tensor* out, tensor grad_output, const int64_t* pad, int64_t pad_len, int64_t mode);

#endif
