/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_RANDOM_H
#define OPSMITH_OPS_RANDOM_H

#include "opsmith/core.h"

/* _uniform(Tensor self, float from=0, float to=1, *, Generator? generator=None) -> Tensor
 * Draws each element uniformly from `from` up to, but not including, `to`. */
AT_API int atg__uniform(tensor* out, tensor self, double from, double to, at_generator generator);
AT_API int atg__uniform_(tensor* out, tensor self, double from, double to, at_generator generator);

/* uniform_(Tensor(a!) self, float from=0, float to=1, *, Generator? generator=None) -> Tensor(a!)
 * Fills it with numbers drawn uniformly from `from` up to, but not including, `to`. */
AT_API int atg_uniform_(tensor* out, tensor self, double from, double to, at_generator generator);

#endif
