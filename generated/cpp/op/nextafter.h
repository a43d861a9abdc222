// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor nextafter(const Tensor& self, const Tensor& other);
Tensor nextafter_(const Tensor& self, const Tensor& other);
Tensor nextafter_out(const Tensor& out, const Tensor& self, const Tensor& other);
Tensor nextafter_composite(const Tensor& self, const Tensor& other);

}  // namespace opsmith
