// Gradients of the distances between batches of points. A distance of zero has a gradient of zero.
#pragma once

#include "core/tensor.h"

namespace opsmith {

Tensor euclidean_gradient(const Tensor& grad, const Tensor& x1, const Tensor& x2,
                          const Tensor& distances);
Tensor cdist_gradient(const Tensor& grad, const Tensor& rows, const Tensor& columns,
                      const Tensor& distances, double p);

}  // namespace opsmith
