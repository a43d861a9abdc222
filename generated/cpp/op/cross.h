// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor cross(const Tensor& self, const Tensor& other, std::optional<int64_t> dim = {});
Tensor cross_out(const Tensor& out, const Tensor& self, const Tensor& other, std::optional<int64_t> dim = {});
Tensor cross_composite(const Tensor& self, const Tensor& other, std::optional<int64_t> dim);

}  // namespace opsmith
