// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor embedding_renorm_(const Tensor& self, const Tensor& indices, double max_norm, double norm_type);
Tensor embedding_renorm__composite(const Tensor& self, const Tensor& indices, double max_norm, double norm_type);

}  // namespace opsmith
