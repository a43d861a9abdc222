// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensors<3> _normalize_backward(const Tensor& grad_output, const Tensor& input, const Tensor& weight, const Tensor& moments, IntList layout, int64_t statistic, double eps, bool for_input, bool for_weight, OptionalIntList bias_size);
TensorSpecs<3> _normalize_backward_shape(const Tensor& grad_output, const Tensor& input, const Tensor& weight, const Tensor& moments, IntList layout, int64_t statistic, double eps, bool for_input, bool for_weight, OptionalIntList bias_size);
OPSMITH_PER_ISA(void _normalize_backward_cpu(const Tensors<3>& out, const Tensor& grad_output, const Tensor& input, const Tensor& weight, const Tensor& moments, IntList layout, int64_t statistic, double eps, bool for_input, bool for_weight, OptionalIntList bias_size))

}  // namespace opsmith
