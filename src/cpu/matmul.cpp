#include "core/parallel.h"
#include "cpu/gemm.h"
#include "cpu/widened.h"
#include "op/_linear.h"
#include "op/addmm.h"
#include "op/baddbmm.h"
#include "op/bmm.h"
#include "op/mm.h"

namespace opsmith {

namespace {

// A matrix or a batch of them; missing dims and those of size 1 broadcast.
template <class T>
MatrixRef<T> matrix_of(const Tensor& tensor) {
  const auto stride = [&](int64_t from_end) {
    return tensor.dim() < from_end || tensor.size(-from_end) == 1 ? 0 : tensor.stride(-from_end);
  };
  return {tensor.data<T>(), stride(2), stride(1), stride(3)};
}

template <class T>
void integer_product(const Gemm<T>& p) {
  parallel_for(p.batches * p.m, grain_for(p.n * p.k), [&](int64_t begin, int64_t end) {
    for (int64_t row = begin; row < end; ++row) {
      const int64_t batch = row / p.m, i = row % p.m;
      const auto row_of = [&](const auto& matrix, int64_t index) {
        return matrix.data + batch * matrix.batch_stride + index * matrix.row_stride;
      };
      T* c = row_of(p.c, i);
      for (int64_t j = 0; j < p.n; ++j)
        c[j] = p.addend.data ? p.beta * row_of(p.addend, i)[j * p.addend.column_stride] : 0;
      for (int64_t l = 0; l < p.k; ++l) {
        const T a = p.alpha * row_of(p.a, i)[l * p.a.column_stride], *b = row_of(p.b, l);
        for (int64_t j = 0, n = p.n, step = p.b.column_stride; j < n; ++j) c[j] += a * b[j * step];
      }
    }
  });
}

void multiply(const Tensor& out, const Tensor& a, const Tensor& b, bool transpose_b,
              const Tensor& addend = {}, const Scalar& beta = 1, const Scalar& alpha = 1) {
  if (is_half(out))
    return in_float32(out, [&](const Tensor& wide) {
      multiply(wide, wide_input(a), wide_input(b), transpose_b, wide_input(addend), beta, alpha);
    });
  dispatch_number(out.dtype(), [&]<class T>() {
    Gemm<T> product;  // Braces would first clear it with `rep stos`, which is slow to start.
    product.m = out.size(-2), product.n = out.size(-1), product.k = a.size(-1);
    product.a = matrix_of<const T>(a), product.b = matrix_of<const T>(b);
    product.c = {out.data<T>(), product.n, 1, product.m * product.n};
    if (transpose_b) std::swap(product.b.row_stride, product.b.column_stride);
    if (addend.defined()) product.addend = matrix_of<const T>(addend);
    product.alpha = alpha.to<T>();
    product.beta = beta.to<T>();
    product.batches = out.dim() == 3 ? out.size(0) : 1;
    if constexpr (std::is_floating_point_v<T>) {
      gemm(product);
    } else {
      integer_product(product);
    }
  });
}

}  // namespace

void mm_cpu(const Tensor& out, const Tensor& self, const Tensor& mat2) {
  multiply(out, self, mat2, false);
}
void bmm_cpu(const Tensor& out, const Tensor& self, const Tensor& mat2) {
  multiply(out, self, mat2, false);
}

void addmm_cpu(const Tensor& out, const Tensor& self, const Tensor& mat1, const Tensor& mat2,
               const Scalar& beta, const Scalar& alpha) {
  multiply(out, mat1, mat2, false, self, beta, alpha);
}

void baddbmm_cpu(const Tensor& out, const Tensor& self, const Tensor& batch1, const Tensor& batch2,
                 const Scalar& beta, const Scalar& alpha) {
  multiply(out, batch1, batch2, false, self, beta, alpha);
}

void _linear_cpu(const Tensor& out, const Tensor& input, const Tensor& weight, const Tensor& bias) {
  multiply(out, input, weight, true, bias);
}

}  // namespace opsmith
