// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor movedim(const Tensor& self, int64_t source, int64_t destination_);
Tensor movedim_composite(const Tensor& self, int64_t source, int64_t destination_);

Tensor movedim(const Tensor& self, IntList source, IntList destination_);
Tensor movedim_composite(const Tensor& self, IntList source, IntList destination_);

}  // namespace opsmith
