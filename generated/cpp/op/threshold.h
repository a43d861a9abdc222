// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor threshold(const Tensor& self, const Scalar& threshold, const Scalar& value);
Tensor threshold_(const Tensor& self, const Scalar& threshold, const Scalar& value);
Tensor threshold_out(const Tensor& out, const Tensor& self, const Scalar& threshold, const Scalar& value);
Tensor threshold_composite(const Tensor& self, const Scalar& threshold, const Scalar& value);

}  // namespace opsmith
