#include "kernels/products.h"

#include "cuda/moving.h"

namespace opsmith::cuda {
namespace {

// `steps` are the strides along the vectors, of the result and the two inputs.
template <class T>
__global__ void cross_kernel(T* out, const T* left, const T* right, int64_t count,
                             const __grid_constant__ Offsets<3> offsets, Pack<int64_t, 3> steps) {
  for (const int64_t i : each_thread(count)) {
    const auto at = offsets.at(i);
    T a[3], b[3];
    for (int k = 0; k < 3; ++k)
      a[k] = left[at[1] + k * steps[1]], b[k] = right[at[2] + k * steps[2]];
    for (int k = 0; k < 3; ++k)
      out[at[0] + k * steps[0]] = a[(k + 1) % 3] * b[(k + 2) % 3] - a[(k + 2) % 3] * b[(k + 1) % 3];
  }
}

}  // namespace

void linalg_cross_cuda(const Tensor& out, const Tensor& self, const Tensor& other, int64_t dim) {
  dim = wrap_dim(dim, out.dim());
  Dims sizes = out.sizes();
  sizes[dim] = 1;
  const Walk walk(sizes, {out.strides(), broadcast_strides(self.sizes(), self.strides(), out.dim()),
                          broadcast_strides(other.sizes(), other.strides(), out.dim())});
  dispatch_number(out.dtype(), [&]<class T>() {
    for_each_part(walk, [&](const Walk& part, IntList starts) {
      const int64_t count = product(part.sizes);
      launch(cross_kernel<T>, cover(count), out.data<T>() + starts[0], self.data<T>() + starts[1],
             other.data<T>() + starts[2], count, part,
             {{out.stride(dim), self.stride(dim), other.stride(dim)}});
    });
  });
}

}  // namespace opsmith::cuda
