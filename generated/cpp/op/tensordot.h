// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor tensordot(const Tensor& self, const Tensor& other, IntList dims_self, IntList dims_other);
Tensor tensordot_out(const Tensor& out, const Tensor& self, const Tensor& other, IntList dims_self, IntList dims_other);
Tensor tensordot_composite(const Tensor& self, const Tensor& other, IntList dims_self, IntList dims_other);

}  // namespace opsmith
