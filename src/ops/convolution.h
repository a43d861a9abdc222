// What the convolution family's gradients and kernels share with its shape rules.
#pragma once

#include "core/tensor.h"

namespace opsmith {

// Sums over every dim but the second.
Tensor sum_per_channel(const Tensor& grad);

// Checks a convolution's arguments against each other, and returns its result's shape.
Dims convolved_sizes(IntList input, IntList weight, const Tensor& bias, IntList output_size,
                     IntList stride, IntList padding, IntList dilation, bool transposed,
                     int64_t groups);

// How many places a kernel takes along each dim of an image; none is an error.
Dims count_patches(IntList image, IntList kernel, IntList stride, IntList padding,
                   IntList dilation);

}  // namespace opsmith
