// The windows of plain and adaptive pooling along one dim.
#pragma once

#include "core/tensor.h"

namespace opsmith {

// The elements that one output reads along a dim, padding left out.
struct Window {
  int64_t begin, count;
};

struct PoolAxis {
  int64_t input = 1, output = 1;
  int64_t kernel = 0, stride = 0, padding = 0, dilation = 1;  // A kernel of 0 is adaptive.

  OPSMITH_INLINE Window window(int64_t index) const {
    if (!kernel) {
      if (output == 1) return {0, input};
      const int64_t begin = index * input / output;
      return {begin, ((index + 1) * input - 1) / output + 1 - begin};
    }
    int64_t begin = index * stride - padding, end = begin + (kernel - 1) * dilation + 1;
    if (begin >= 0 && end <= input) return {begin, kernel};
    if (begin < 0) begin += (dilation - 1 - begin) / dilation * dilation;
    if (end > input) end = input;
    return begin < end ? Window{begin, ceil_div(end - begin, dilation)} : Window{0, 0};
  }

  // The outputs whose windows span an element.
  OPSMITH_INLINE Window readers(int64_t element) const {
    if (!kernel) return PoolAxis{output, input}.window(element);
    const int64_t last = element + padding, first = last - (kernel - 1) * dilation;
    const int64_t begin = first > 0 ? (first - 1) / stride + 1 : 0, end = last / stride + 1;
    return {begin, (end < output ? end : output) - begin};
  }

  // What an output's sum is divided by, for an average.
  OPSMITH_INLINE int64_t divisor(int64_t index, bool count_include_pad) const {
    // With ceil_mode a window may reach beyond the padding, and that part never counts.
    const int64_t room = input + 2 * padding - index * stride;
    const int64_t count =
        count_include_pad && kernel ? (room < kernel ? room : kernel) : window(index).count;
    return count > 1 ? count : 1;
  }

  // No window has more elements.
  int64_t widest() const { return kernel ? kernel : output > 1 ? input / output + 2 : input; }
};

// Depth, height and width, from a kernel's arguments. Missing dims have size 1.
std::array<PoolAxis, 3> pool_axes(IntList input_size, IntList output_size, IntList window);

// The shape of `self` with its last dims, which must be `from`, replaced by `to`.
Dims resized_last_dims(const Tensor& self, IntList from, IntList to);

}  // namespace opsmith
