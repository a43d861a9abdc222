// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor t(const Tensor& self);
Tensor t_(const Tensor& self);
Geometry t_view(const Tensor& self);

}  // namespace opsmith
