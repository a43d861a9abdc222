// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _distances_by_product(const Tensor& x1, const Tensor& x2);
Tensor _distances_by_product_composite(const Tensor& x1, const Tensor& x2);

}  // namespace opsmith
