// The CPU's kernels for one step of a recurrent layer, as recurrent::Kernels describes them.
#pragma once

#include "core/isa.h"
#include "core/tensor.h"
#include "ops/recurrent_driver.h"

namespace opsmith {

OPSMITH_PER_ISA(Tensor pack_step_weights(const Tensor& matrix, int64_t batch))
OPSMITH_PER_ISA(void multiply_step(void* out, const void* left, const Tensor& panels, int64_t rows,
                                   int64_t columns))
OPSMITH_PER_ISA(void forward_gates(const recurrent::ForwardStep& step))
OPSMITH_PER_ISA(void backward_gates(const recurrent::BackwardStep& step))

}  // namespace opsmith
