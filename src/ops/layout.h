// How a tensor's elements lie in memory, for code that has a faster way with some layouts.
#pragma once

#include "core/tensor.h"

namespace opsmith {

// Whether one block of bytes holds all its elements and nothing else, in any order of the dims.
bool is_dense(const Tensor& tensor);

// Whether a tensor is dense with its second dim innermost, and not simply contiguous.
bool is_channels_last(const Tensor& tensor);
// The strides of a new tensor in that layout.
Dims channels_last_strides(IntList sizes);
// The tensor itself, if it is contiguous or undefined, and otherwise a copy.
Tensor as_contiguous(const Tensor& tensor);

}  // namespace opsmith
