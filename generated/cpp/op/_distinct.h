// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _distinct(const Tensor& self, bool sorted = true, std::optional<int64_t> dim = {});
Tensor _distinct_composite(const Tensor& self, bool sorted, std::optional<int64_t> dim);

TensorVector _distinct(const Tensor& self, bool sorted = true, bool return_inverse = false, bool return_counts = false, std::optional<int64_t> dim = {});
TensorVector _distinct_composite(const Tensor& self, bool sorted, bool return_inverse, bool return_counts, std::optional<int64_t> dim);

}  // namespace opsmith
