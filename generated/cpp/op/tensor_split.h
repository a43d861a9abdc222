// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

TensorVector tensor_split(const Tensor& self, int64_t sections, int64_t dim = 0);
TensorVector tensor_split_composite(const Tensor& self, int64_t sections, int64_t dim);

TensorVector tensor_split(const Tensor& self, IntList indices, int64_t dim = 0);
TensorVector tensor_split_composite(const Tensor& self, IntList indices, int64_t dim);

TensorVector tensor_split(const Tensor& self, const Tensor& tensor_indices_or_sections, int64_t dim = 0);
TensorVector tensor_split_composite(const Tensor& self, const Tensor& tensor_indices_or_sections, int64_t dim);

}  // namespace opsmith
