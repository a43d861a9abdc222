/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_FACTORY_H
#define OPSMITH_OPS_FACTORY_H

#include "opsmith/core.h"

/* empty.memory_format(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
 * A tensor whose elements are not initialised. */
AT_API int atg_empty_memory_format(tensor* out, const int64_t* size, int64_t size_len, at_options options, int memory_format);

/* full(SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 * A tensor with `fill_value` everywhere. */
AT_API int atg_full(tensor* out, const int64_t* size, int64_t size_len, at_number fill_value, at_options options);

/* zeros(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 * A tensor of zeros. */
AT_API int atg_zeros(tensor* out, const int64_t* size, int64_t size_len, at_options options);

/* ones(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 * A tensor of ones. */
AT_API int atg_ones(tensor* out, const int64_t* size, int64_t size_len, at_options options);

/* empty_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
 * A tensor like `input`, whose elements are not initialised. */
AT_API int atg_empty_like(tensor* out, tensor self, at_options options, int memory_format);

/* full_like(Tensor self, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
 * A tensor like `input`, with `fill_value` everywhere. */
AT_API int atg_full_like(tensor* out, tensor self, at_number fill_value, at_options options, int memory_format);

/* zeros_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
 * A tensor like `input`, of zeros. */
AT_API int atg_zeros_like(tensor* out, tensor self, at_options options, int memory_format);

/* ones_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
 * A tensor like `input`, of ones. */
AT_API int atg_ones_like(tensor* out, tensor self, at_options options, int memory_format);

/* arange(Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 * The numbers from `start` up to, but not including, `end`, `step` apart. */
AT_API int atg_arange(tensor* out, at_number end, at_options options);

/* arange.start_step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 * The numbers from `start` up to, but not including, `end`, `step` apart. */
AT_API int atg_arange_start_step(tensor* out, at_number start, at_number end, at_number step, at_options options);

/* _progression(SymInt length, Scalar start, Scalar step, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 * A count of numbers from `start`, `step` apart. */
AT_API int atg__progression(tensor* out, int64_t length, at_number start, at_number step, at_options options);

/* eye(SymInt n, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 * A matrix of `n` rows and `m` columns, with ones on the diagonal and zeros elsewhere. */
AT_API int atg_eye(tensor* out, int64_t n, at_options options);

/* eye.m(SymInt n, SymInt m, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 * A matrix of `n` rows and `m` columns, with ones on the diagonal and zeros elsewhere. */
AT_API int atg_eye_m(tensor* out, int64_t n, int64_t m, at_options options);

#endif
