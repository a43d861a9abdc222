/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_TRIANGLE_H
#define OPSMITH_OPS_TRIANGLE_H

#include "opsmith/core.h"

/* tril(Tensor self, SymInt diagonal=0) -> Tensor
 * Zeroes each matrix above the diagonal that lies `diagonal` above the main one. */
AT_API int atg_tril(tensor* out, tensor self, int64_t diagonal);
AT_API int atg_tril_(tensor* out, tensor self, int64_t diagonal);
AT_API int atg_tril_out(tensor* out, tensor destination, tensor self, int64_t diagonal);

/* triu(Tensor self, SymInt diagonal=0) -> Tensor
 * Zeroes each matrix below the diagonal that lies `diagonal` above the main one. */
AT_API int atg_triu(tensor* out, tensor self, int64_t diagonal);
AT_API int atg_triu_(tensor* out, tensor self, int64_t diagonal);
AT_API int atg_triu_out(tensor* out, tensor destination, tensor self, int64_t diagonal);

#endif
