// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensors<3> _unique2(const Tensor& self, bool sorted = true, bool return_inverse = false, bool return_counts = false);
Tensors<3> _unique2_composite(const Tensor& self, bool sorted, bool return_inverse, bool return_counts);

}  // namespace opsmith
