// The backward pass. It runs on the calling thread, without recursion, and may be re-entered.
#pragma once

#include "core/tensor.h"

namespace opsmith::autograd {

struct BackwardOptions {
  bool retain_graph = false, create_graph = false;
};

// In both, `seeds` has a gradient per root; an undefined one means 1, for a root of one element.

// Adds to `.grad` of `inputs`, or of every leaf if there are none.
void backward(TensorList roots, TensorList seeds, TensorList inputs, BackwardOptions options);

// Returns the gradients of `inputs`, undefined for any that the roots do not depend on.
TensorVector grad(TensorList roots, TensorList seeds, TensorList inputs, BackwardOptions options);

}  // namespace opsmith::autograd
