// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor full(IntList size, const Scalar& fill_value, const Options& options = {});
Tensor full_out(const Tensor& out, IntList size, const Scalar& fill_value, const Options& options = {});
Tensor full_composite(IntList size, const Scalar& fill_value, const Options& options);

}  // namespace opsmith
