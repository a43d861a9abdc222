// Views of strided matrices, and the last step of a product. Everything is forced inline, so that
// the linker has no copies from different instruction sets to mix.
#pragma once

#include "core/attributes.h"
#include "cpu/gemm.h"

namespace opsmith {

template <class T>
inline constexpr int kCacheLine = 64 / sizeof(T);

// The part that starts at [row, column]. An absent matrix stays absent if its strides are 0.
template <class T>
OPSMITH_INLINE MatrixRef<T> from(const MatrixRef<T>& x, int64_t row, int64_t column) {
  return {x.data + row * x.row_stride + column * x.column_stride, x.row_stride, x.column_stride};
}

template <class T>
OPSMITH_INLINE MatrixRef<T> transposed(const MatrixRef<T>& x) {
  return {x.data, x.column_stride, x.row_stride, x.batch_stride};
}

// Later blocks of k add to what the earlier ones left in c.
template <class T>
OPSMITH_INLINE MatrixRef<const T> as_addend(const MatrixRef<T>& c) {
  return {c.data, c.row_stride, c.column_stride};
}

// c = sums + beta * addend, one element at a time.
template <class T>
OPSMITH_INLINE void finish(const T* sums, int64_t stride, int64_t rows, int64_t columns, T beta,
                           MatrixRef<const T> addend, MatrixRef<T> c) {
  for (int64_t i = 0; i < rows; ++i) {
    for (int64_t j = 0; j < columns; ++j) {
      const T sum = sums[i * stride + j];
      *from(c, i, j).data = addend.data ? sum + beta * *from(addend, i, j).data : sum;
    }
  }
}

}  // namespace opsmith
