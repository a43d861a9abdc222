/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_PADDING_H
#define OPSMITH_OPS_PADDING_H

#include "opsmith/core.h"

/* constant_pad_nd(Tensor self, SymInt[] pad, Scalar value=0) -> Tensor
 * Surrounds it with `value`. `pad` has the widths before and after each dimension, the last one first; a negative width crops. */
AT_API int atg_constant_pad_nd(tensor* out, tensor self, const int64_t* pad, int64_t pad_len, at_number value);

#endif
