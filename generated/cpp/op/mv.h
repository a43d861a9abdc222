// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor mv(const Tensor& self, const Tensor& vec);
Tensor mv_out(const Tensor& out, const Tensor& self, const Tensor& vec);
Tensor mv_composite(const Tensor& self, const Tensor& vec);

}  // namespace opsmith
