// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _masked_scatter(const Tensor& self, const Tensor& mask, const Tensor& source);
Tensor _masked_scatter_(const Tensor& self, const Tensor& mask, const Tensor& source);
void _masked_scatter_check(const Tensor& self, const Tensor& mask, const Tensor& source);
void _masked_scatter_cpu(const Tensor& out, const Tensor& mask, const Tensor& source);

}  // namespace opsmith
