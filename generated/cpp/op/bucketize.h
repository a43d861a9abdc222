// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor bucketize(const Operand& self, const Tensor& boundaries, bool out_int32 = false, bool right = false);
Tensor bucketize_out(const Tensor& out, const Operand& self, const Tensor& boundaries, bool out_int32 = false, bool right = false);
Tensor bucketize_composite(const Operand& self, const Tensor& boundaries, bool out_int32, bool right);

}  // namespace opsmith
