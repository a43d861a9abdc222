// Helpers of softmax and of the losses over classes.
#pragma once

#include "core/tensor.h"

namespace opsmith {

// Classes lie along dim 1, or along the only dim of an input without a batch.
inline int64_t class_dim(IntList sizes) { return sizes.size() > 1; }

Tensor softmax_output_gradient(const Tensor& grad, const Tensor& grad_output, const Tensor& output,
                               int64_t dim, bool logarithm);
Tensor cross_entropy_gradient(const Tensor& grad, const Tensor& self, const Tensor& target,
                              const Tensor& weight, int64_t reduction, int64_t ignore_index);

}  // namespace opsmith
