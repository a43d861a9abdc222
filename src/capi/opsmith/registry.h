/* Every op by name. See core.h for ownership and errors; all of these return a status.
 *
 * A name is `add`, for which the arguments choose the overload, or `add.Tensor` or `sum.default`
 * for one overload; `add_` is the in-place form. */
#ifndef OPSMITH_REGISTRY_H
#define OPSMITH_REGISTRY_H

#include "opsmith/ivalue.h"

/* A sorted, null-terminated array to free. The names in it are borrowed, and never go away. */
AT_API int at_op_names(const char*** out, int64_t* out_len);
/* The signature of each overload, a line each. */
AT_API int at_op_schema(char** out, const char* name);

/* Calls an op on tensors, where null is None. Its other arguments are given by name, as text such
 * as "2", "(3, 3)", "True" or "float32"; those left out keep their defaults. The inputs fill the
 * parameters that are not named, in order, and a `Tensor[]` takes all that are left.
 *
 * `out` gets a null-terminated array to free, with a handle per result; a number comes as a 0-dim
 * tensor. If there are `destinations`, one per result, the results are written to those. */
AT_API int at_invoke(tensor** out, int64_t* out_len, const char* name, const tensor* inputs,
                     int64_t input_count, const char* const* keys, const char* const* values,
                     int64_t attribute_count, const tensor* destinations,
                     int64_t destination_count);

/* The same on values of any type. Several results come as a tuple or a tensor list. */
AT_API int ati_invoke(ivalue* out, const char* name, const ivalue* inputs, int64_t input_count,
                      const char* const* keys, const ivalue* values, int64_t attribute_count,
                      const tensor* destinations, int64_t destination_count);

#endif
