// Matrix products on raw strided memory, for float and double.
#pragma once

#include <cstdint>

namespace opsmith {

// Strides count elements and may be zero or negative.
template <class T>
struct MatrixRef {
  T* data;
  int64_t row_stride, column_stride;
  int64_t batch_stride = 0;
};

// For each of `batches`: c[m, n] = alpha * a[m, k] @ b[k, n] + beta * addend[m, n].
template <class T>
struct Gemm {
  int64_t m, n, k;
  MatrixRef<const T> a, b;
  MatrixRef<T> c;  // column_stride is 1. It overlaps neither a nor b.
  // Not read when its data is null or beta is 0. A bias has a stride of 0; it may also be c itself.
  MatrixRef<const T> addend = {};
  T alpha = 1, beta = 1;
  int64_t batches = 1;
};

// Threaded when large enough; any size may be 0. The result does not depend on the thread count.
void gemm(const Gemm<float>& product);
void gemm(const Gemm<double>& product);

}  // namespace opsmith
