// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _runs(const Tensor& self, std::optional<int64_t> dim = {});
Tensor _runs_composite(const Tensor& self, std::optional<int64_t> dim);

TensorVector _runs(const Tensor& self, bool return_inverse = false, bool return_counts = false, std::optional<int64_t> dim = {});
TensorVector _runs_composite(const Tensor& self, bool return_inverse, bool return_counts, std::optional<int64_t> dim);

}  // namespace opsmith
