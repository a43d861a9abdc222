// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _distances(const Tensor& rows, const Tensor& columns, double p);
TensorSpec _distances_shape(const Tensor& rows, const Tensor& columns, double p);
OPSMITH_PER_ISA(void _distances_cpu(const Tensor& out, const Tensor& rows, const Tensor& columns, double p))

}  // namespace opsmith
