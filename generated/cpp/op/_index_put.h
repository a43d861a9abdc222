// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _index_put(const Tensor& self, TensorList indices, const Tensor& values, bool accumulate);
Tensor _index_put_(const Tensor& self, TensorList indices, const Tensor& values, bool accumulate);
void _index_put_check(const Tensor& self, TensorList indices, const Tensor& values, bool accumulate);
void _index_put_cpu(const Tensor& out, TensorList indices, const Tensor& values, bool accumulate);

}  // namespace opsmith
