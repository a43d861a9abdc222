// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor roll(const Tensor& self, IntList shifts, IntList dims = IntList());
Tensor roll_composite(const Tensor& self, IntList shifts, IntList dims);

}  // namespace opsmith
