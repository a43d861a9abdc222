// Nodes that tie a view to its base through their geometries alone, whatever ops made the view.
#pragma once

#include "autograd/node.h"

namespace opsmith::autograd {

// The history of `view` as read from the present value of `base`.
Edge view_read_edge(const Tensor& view, const Tensor& base);

// The history of `base` once `view` holds the result at `written`.
Edge view_write_edge(const Tensor& view, const Tensor& base, Edge written);

}  // namespace opsmith::autograd
