// The CPU's kernels behind ops/transfer.h, which take any strides. `target` is not empty.
#pragma once

#include "core/tensor.h"

namespace opsmith {

// `source` broadcasts to `target`, and either is `target` or does not overlap it.
void copy_cpu(const Tensor& target, const Tensor& source);
void fill_cpu(const Tensor& target, const Scalar& value);

}  // namespace opsmith
