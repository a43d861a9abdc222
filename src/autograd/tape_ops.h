// The ops that autograd itself computes with. Their entries record into the tape, so they lie above
// it, and ops/tape_ops.cpp fills this table when the library is loaded.
#pragma once

#include "core/tensor.h"

namespace opsmith::autograd {

struct TapeOps {
  Tensor (*zeros)(IntList sizes, const Options& options);
  Tensor (*ones)(IntList sizes, const Options& options);
  Tensor (*clone)(const Tensor& tensor, MemoryFormat format);
  Tensor (*convert)(const Tensor& tensor, const Options& options);
  Tensor (*add)(const Tensor& a, const Tensor& b);
  Tensor (*add_in_place)(const Tensor& total, const Tensor& term);
  Tensor (*sum_to_size)(const Tensor& tensor, IntList sizes);
  // The gradient of a tensor at `base` from that of a view at `view` of the same storage.
  Tensor (*view_read_gradient)(const Tensor& grad, const Geometry& base, const Geometry& view);
  // From the gradient of a base whose view was written to: those of the base as it was and of the
  // view's new value, where each of the two `needs` is set.
  Tensors<2> (*view_write_gradients)(const Tensor& grad, const Geometry& base, const Geometry& view,
                                     const bool* needs);
};

extern TapeOps tape_ops;

}  // namespace opsmith::autograd
