/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_COMPARISON_H
#define OPSMITH_OPS_COMPARISON_H

#include "opsmith/core.h"

/* eq.Tensor(Tensor self, Tensor other) -> Tensor
 * Whether each element is equal to `other`. */
AT_API int atg_eq_tensor(tensor* out, tensor self, tensor other);
AT_API int atg_eq_tensor_(tensor* out, tensor self, tensor other);
AT_API int atg_eq_tensor_out(tensor* out, tensor destination, tensor self, tensor other);

/* ne.Tensor(Tensor self, Tensor other) -> Tensor
 * Whether each element is not equal to `other`. */
AT_API int atg_ne_tensor(tensor* out, tensor self, tensor other);
AT_API int atg_ne_tensor_(tensor* out, tensor self, tensor other);
AT_API int atg_ne_tensor_out(tensor* out, tensor destination, tensor self, tensor other);

/* lt.Tensor(Tensor self, Tensor other) -> Tensor
 * Whether each element is less than `other`. */
AT_API int atg_lt_tensor(tensor* out, tensor self, tensor other);
AT_API int atg_lt_tensor_(tensor* out, tensor self, tensor other);
AT_API int atg_lt_tensor_out(tensor* out, tensor destination, tensor self, tensor other);

/* le.Tensor(Tensor self, Tensor other) -> Tensor
 * Whether each element is at most `other`. */
AT_API int atg_le_tensor(tensor* out, tensor self, tensor other);
AT_API int atg_le_tensor_(tensor* out, tensor self, tensor other);
AT_API int atg_le_tensor_out(tensor* out, tensor destination, tensor self, tensor other);

/* gt.Tensor(Tensor self, Tensor other) -> Tensor
 * Whether each element is greater than `other`. */
AT_API int atg_gt_tensor(tensor* out, tensor self, tensor other);
AT_API int atg_gt_tensor_(tensor* out, tensor self, tensor other);
AT_API int atg_gt_tensor_out(tensor* out, tensor destination, tensor self, tensor other);

/* ge.Tensor(Tensor self, Tensor other) -> Tensor
 * Whether each element is at least `other`. */
AT_API int atg_ge_tensor(tensor* out, tensor self, tensor other);
AT_API int atg_ge_tensor_(tensor* out, tensor self, tensor other);
AT_API int atg_ge_tensor_out(tensor* out, tensor destination, tensor self, tensor other);

/* isnan(Tensor self) -> Tensor
 * Whether each element is NaN. */
AT_API int atg_isnan(tensor* out, tensor self);

/* isinf(Tensor self) -> Tensor
 * Whether each element is infinite. */
AT_API int atg_isinf(tensor* out, tensor self);

/* isposinf(Tensor self) -> Tensor
 * Whether each element is positive infinity. */
AT_API int atg_isposinf(tensor* out, tensor self);
AT_API int atg_isposinf_out(tensor* out, tensor destination, tensor self);

/* isneginf(Tensor self) -> Tensor
 * Whether each element is negative infinity. */
AT_API int atg_isneginf(tensor* out, tensor self);
AT_API int atg_isneginf_out(tensor* out, tensor destination, tensor self);

/* isfinite(Tensor self) -> Tensor
 * Whether each element is neither infinite nor NaN. */
AT_API int atg_isfinite(tensor* out, tensor self);

/* isclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> Tensor
 * Whether each element is equal to `other`, or finite and within `atol + rtol * abs(other)` of it. */
AT_API int atg_isclose(tensor* out, tensor self, tensor other, double rtol, double atol, int equal_nan);

/* _isclose(Tensor self, Tensor other, float rtol, float atol, bool equal_nan) -> Tensor
 * `isclose` for floats. */
AT_API int atg__isclose(tensor* out, tensor self, tensor other, double rtol, double atol, int equal_nan);

/* allclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> bool
 * Whether `isclose` holds for every element. */
AT_API int atg_allclose(int* out, tensor self, tensor other, double rtol, double atol, int equal_nan);

/* equal(Tensor self, Tensor other) -> bool
 * Whether two tensors have the same shape and equal elements. */
AT_API int atg_equal(int* out, tensor self, tensor other);

/* where.self(Tensor condition, Tensor self, Tensor other) -> Tensor
 * Takes `input` where `condition` holds, and `other` elsewhere. */
AT_API int atg_where_self(tensor* out, tensor condition, tensor self, tensor other);
AT_API int atg_where_self_out(tensor* out, tensor destination, tensor condition, tensor self, tensor other);

/* where(Tensor condition) -> Tensor[]
 * With one argument, the indices of the elements that are not zero, a tensor per dimension. */
AT_API int atg_where(tensor** out, int64_t* out_len, tensor condition);

/* masked_fill.Tensor(Tensor self, Tensor mask, Tensor value) -> Tensor
 * Puts `value` wherever `mask` is true. */
AT_API int atg_masked_fill_tensor(tensor* out, tensor self, tensor mask, tensor value);
AT_API int atg_masked_fill_tensor_(tensor* out, tensor self, tensor mask, tensor value);

#endif
