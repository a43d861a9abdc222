// Python's brackets, as views followed by at most one gather or scatter.
#pragma once

#include "core/tensor.h"

namespace opsmith {

struct Subscript {
  enum class Kind { Int, Slice, NewAxis, Ellipsis, Tensor };

  Kind kind;
  int64_t start, stop, step;
  const Tensor* indices;
};

using Subscripts = SmallVector<Subscript, 6>;

Tensor subscript(const Tensor& self, const Subscripts& items);
void assign(const Tensor& self, const Subscripts& items, const Tensor& value);

}  // namespace opsmith
