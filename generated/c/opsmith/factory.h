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
AT_API int atg_full_out(tensor* out, tensor destination, const int64_t* size, int64_t size_len, at_number fill_value, at_options options);

/* zeros(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 * A tensor of zeros. */
AT_API int atg_zeros(tensor* out, const int64_t* size, int64_t size_len, at_options options);
AT_API int atg_zeros_out(tensor* out, tensor destination, const int64_t* size, int64_t size_len, at_options options);

/* ones(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 * A tensor of ones. */
AT_API int atg_ones(tensor* out, const int64_t* size, int64_t size_len, at_options options);
AT_API int atg_ones_out(tensor* out, tensor destination, const int64_t* size, int64_t size_len, at_options options);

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
AT_API int atg_arange_out(tensor* out, tensor destination, at_number end, at_options options);

/* arange.start_step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 * The numbers from `start` up to, but not including, `end`, `step` apart. */
AT_API int atg_arange_start_step(tensor* out, at_number start, at_number end, at_number step, at_options options);
AT_API int atg_arange_start_step_out(tensor* out, tensor destination, at_number start, at_number end, at_number step, at_options options);

/* _progression(SymInt length, Scalar start, Scalar step, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 * A count of numbers from `start`, `step` apart. */
AT_API int atg__progression(tensor* out, int64_t length, at_number start, at_number step, at_options options);

/* eye(SymInt n, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 * A matrix of `n` rows and `m` columns, with ones on the diagonal and zeros elsewhere. */
AT_API int atg_eye(tensor* out, int64_t n, at_options options);
AT_API int atg_eye_out(tensor* out, tensor destination, int64_t n, at_options options);

/* eye.m(SymInt n, SymInt m, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 * A matrix of `n` rows and `m` columns, with ones on the diagonal and zeros elsewhere. */
AT_API int atg_eye_m(tensor* out, int64_t n, int64_t m, at_options options);
AT_API int atg_eye_m_out(tensor* out, tensor destination, int64_t n, int64_t m, at_options options);

/* linspace(Scalar start, Scalar end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 * `steps` evenly spaced numbers from `start` to `end`, both included. */
AT_API int atg_linspace(tensor* out, at_number start, at_number end, int64_t steps, at_options options);
AT_API int atg_linspace_out(tensor* out, tensor destination, at_number start, at_number end, int64_t steps, at_options options);

/* logspace(Scalar start, Scalar end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 * `base` to the power of each number of `linspace(start, end, steps)`. */
AT_API int atg_logspace(tensor* out, at_number start, at_number end, int64_t steps, double base, at_options options);
AT_API int atg_logspace_out(tensor* out, tensor destination, at_number start, at_number end, int64_t steps, double base, at_options options);

/* scalar_tensor(Scalar s, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 * A 0-dim tensor, by default of the default floating dtype. */
AT_API int atg_scalar_tensor(tensor* out, at_number s, at_options options);

/* empty_strided(SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 * A tensor with these strides, whose elements are not initialised. */
AT_API int atg_empty_strided(tensor* out, const int64_t* size, int64_t size_len, const int64_t* stride, int64_t stride_len, at_options options);

/* new_empty(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 * `empty`, by default with this tensor's dtype and device. */
AT_API int atg_new_empty(tensor* out, tensor self, const int64_t* size, int64_t size_len, at_options options);

/* new_empty_strided(Tensor self, SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 * `empty_strided`, by default with this tensor's dtype and device. */
AT_API int atg_new_empty_strided(tensor* out, tensor self, const int64_t* size, int64_t size_len, const int64_t* stride, int64_t stride_len, at_options options);

/* new_full(Tensor self, SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 * `full`, by default with this tensor's dtype and device. */
AT_API int atg_new_full(tensor* out, tensor self, const int64_t* size, int64_t size_len, at_number fill_value, at_options options);

/* new_zeros(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 * `zeros`, by default with this tensor's dtype and device. */
AT_API int atg_new_zeros(tensor* out, tensor self, const int64_t* size, int64_t size_len, at_options options);

/* new_ones(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 * `ones`, by default with this tensor's dtype and device. */
AT_API int atg_new_ones(tensor* out, tensor self, const int64_t* size, int64_t size_len, at_options options);

#endif
