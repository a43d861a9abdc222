/* Values of any type, for calling ops by name. See core.h for ownership and errors: an ivalue is
 * the caller's to release with ati_free, and a container takes its own references. */
#ifndef OPSMITH_IVALUE_H
#define OPSMITH_IVALUE_H

#include "opsmith/core.h"

typedef struct CIValue* ivalue;

/* Tags. A list's constructor fixes its tag, whatever the items are. */
enum {
  ATI_NONE,
  ATI_TENSOR,
  ATI_DOUBLE,
  ATI_INT,
  ATI_BOOL,
  ATI_TUPLE,
  ATI_INT_LIST,
  ATI_DOUBLE_LIST,
  ATI_BOOL_LIST,
  ATI_STRING,
  ATI_TENSOR_LIST,
  ATI_GENERIC_LIST = 12,
  ATI_DICT,
  ATI_DEVICE = 15,
  ATI_GENERATOR
};

AT_API ivalue ati_none(void);
AT_API ivalue ati_bool(int value);
AT_API ivalue ati_int(int64_t value);
AT_API ivalue ati_double(double value);
AT_API ivalue ati_tensor(tensor value); /* None if it is undefined. */
AT_API ivalue ati_string(const char* value);
AT_API ivalue ati_device(int device);
AT_API ivalue ati_generator(at_generator value); /* None if it is null. */
AT_API ivalue ati_tuple(const ivalue* items, int count);
AT_API ivalue ati_generic_list(const ivalue* items, int count);
/* `count` pairs, as key, value, key, value. They keep that order, and keys may mix types. */
AT_API ivalue ati_generic_dict(const ivalue* items, int count);
AT_API ivalue ati_int_list(const int64_t* items, int count);
AT_API ivalue ati_double_list(const double* items, int count);
AT_API ivalue ati_bool_list(const char* items, int count);
/* A null or undefined item is a gap, as in `Tensor?[]`, and reads back as null. */
AT_API ivalue ati_tensor_list(const tensor* items, int count);
AT_API void ati_free(ivalue self);

AT_API int ati_tag(ivalue self);
/* Counts a dict's pairs, a list's or tuple's items, or a string's bytes. */
AT_API int ati_length(ivalue self);
AT_API int ati_tuple_length(ivalue self);

/* Getters never convert: another tag is an error, and so is a `count` other than the length. */
AT_API int ati_to_bool(ivalue self);
AT_API int64_t ati_to_int(ivalue self);
AT_API double ati_to_double(ivalue self);
AT_API tensor ati_to_tensor(ivalue self);
AT_API char* ati_to_string(ivalue self);
AT_API void ati_to_tuple(ivalue self, ivalue* items, int count);
AT_API void ati_to_generic_list(ivalue self, ivalue* items, int count);
AT_API void ati_to_generic_dict(ivalue self, ivalue* items, int count); /* Writes 2 * count. */
AT_API void ati_to_int_list(ivalue self, int64_t* items, int count);
AT_API void ati_to_double_list(ivalue self, double* items, int count);
AT_API void ati_to_bool_list(ivalue self, char* items, int count);
AT_API void ati_to_tensor_list(ivalue self, tensor* items, int count);

#endif
