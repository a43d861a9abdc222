// Gradients of the ops that copy elements into another order.
#pragma once

#include "ops/padding.h"

namespace opsmith {

Tensor repeat_gradient(const Tensor& grad, IntList sizes, IntList repeats);

}  // namespace opsmith
