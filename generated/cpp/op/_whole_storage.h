// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _whole_storage(const Tensor& self);
Tensor _whole_storage_composite(const Tensor& self);

}  // namespace opsmith
