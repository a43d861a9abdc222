// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor log_softmax(const Tensor& self, int64_t dim, std::optional<DType> dtype = {});
Tensor log_softmax_out(const Tensor& out, const Tensor& self, int64_t dim, std::optional<DType> dtype = {});
Tensor log_softmax_composite(const Tensor& self, int64_t dim, std::optional<DType> dtype);

}  // namespace opsmith
