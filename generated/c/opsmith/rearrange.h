/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_REARRANGE_H
#define OPSMITH_OPS_REARRANGE_H

#include "opsmith/core.h"

/* flip(Tensor self, int[] dims) -> Tensor
 * A copy with the order along each of `dims` reversed. */
AT_API int atg_flip(tensor* out, tensor self, const int64_t* dims, int64_t dims_len);

/* repeat(Tensor self, SymInt[] repeats) -> Tensor
 * Lays copies side by side, `repeats` of them along each dimension. Extra counts add leading dimensions. */
AT_API int atg_repeat(tensor* out, tensor self, const int64_t* repeats, int64_t repeats_len);

#endif
