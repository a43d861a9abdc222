// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensors<2> _normalize(const Tensor& input, const Tensor& weight, const Tensor& bias, const Tensor& mean, const Tensor& var, IntList layout, int64_t statistic, double eps);
TensorSpecs<2> _normalize_shape(const Tensor& input, const Tensor& weight, const Tensor& bias, const Tensor& mean, const Tensor& var, IntList layout, int64_t statistic, double eps);
OPSMITH_PER_ISA(void _normalize_cpu(const Tensors<2>& out, const Tensor& input, const Tensor& weight, const Tensor& bias, const Tensor& mean, const Tensor& var, IntList layout, int64_t statistic, double eps))

}  // namespace opsmith
