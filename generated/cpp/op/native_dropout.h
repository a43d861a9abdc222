// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensors<2> native_dropout(const Tensor& input, double p, std::optional<bool> train);
TensorSpecs<2> native_dropout_shape(const Tensor& input, double p, std::optional<bool> train);
void native_dropout_cpu(const Tensors<2>& out, const Tensor& input, double p, std::optional<bool> train);

}  // namespace opsmith
