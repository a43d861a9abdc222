// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensors<2> _max_pool(const Tensor& self, IntList output_size, IntList window, bool with_indices);
void _max_pool_check(const Tensor& self, IntList output_size, IntList window, bool with_indices);
TensorSpecs<2> _max_pool_shape(const Tensor& self, IntList output_size, IntList window, bool with_indices);
OPSMITH_PER_ISA(void _max_pool_cpu(const Tensors<2>& out, const Tensor& self, IntList output_size, IntList window, bool with_indices))

}  // namespace opsmith
