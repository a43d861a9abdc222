// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor logsumexp(const Tensor& self, IntList dim, bool keepdim = false);
Tensor logsumexp_out(const Tensor& out, const Tensor& self, IntList dim, bool keepdim = false);
Tensor logsumexp_composite(const Tensor& self, IntList dim, bool keepdim);

}  // namespace opsmith
