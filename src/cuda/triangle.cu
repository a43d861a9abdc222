#include "kernels/triangle.h"

#include <algorithm>

#include "cuda/moving.h"

namespace opsmith::cuda {
namespace {

// A thread takes 16 bytes, which may run over several rows, and reads them only if it keeps some.
template <class T>
__global__ void __launch_bounds__(kThreads)
    triangle_kernel(T* out, const T* input, int64_t count, Divider rows, Divider columns,
                    int64_t shift, bool lower) {
  constexpr int size = 16 / sizeof(T);
  for (const int64_t pack : each_thread(ceil_div(count, size))) {
    const Divider::Result start = columns(pack * size);
    int64_t row = rows(start.quotient).remainder, column = start.remainder;
    unsigned kept = 0;
    for (int done = 0; done < size;
         done += min(columns.divisor() - column, int64_t{size}), column = 0) {
      const int left = min(max(row + shift - column, int64_t{0}), int64_t{size});
      const unsigned below = (1u << left) - 1;
      kept = (kept & ((1u << done) - 1)) | (lower ? below : ~below) << done;
      if (++row == rows.divisor()) row = 0;
    }
    Pack<T, size> values = {};
    if (kept % (1u << size)) values = load_within<size>(input, pack * size, count);
#pragma unroll
    for (int k = 0; k < size; ++k) values[k] = kept >> k & 1 ? values[k] : 0;
    store_within(out, pack * size, count, values);
  }
}

void copy_triangle(const Tensor& out, const Tensor& self, int64_t diagonal, bool lower) {
  const int64_t rows = out.size(-2), columns = out.size(-1), count = out.numel();
  const Tensor input = packable(self, self.dtype());
  dispatch_size(out.dtype(), [&]<class T>() {
    launch(triangle_kernel<T>, cover(ceil_div(count * sizeof(T), 16)), out.data<T>(),
           input.data<T>(), count, rows, columns, std::clamp(diagonal, -rows, columns) + lower,
           lower);
  });
}

// A lower triangle: from row `top`, `ramp` rows grow by one from `first` elements, and the rest are
// full.
struct Staircase {
  __device__ int64_t before(int64_t step) const { return step * first + step * (step - 1) / 2; }

  int64_t rows, top, first, ramp;
  Divider columns;
};

// An upper triangle is a lower one that is `turned` by half a circle.
__global__ void triangle_indices_kernel(AnyElements out, int64_t count, Staircase stairs,
                                        bool turned) {
  for (const int64_t i : each_thread(count)) {
    const int64_t position = turned ? count - 1 - i : i;
    int64_t step = 0;
    for (int64_t left = stairs.ramp + 1; left > 1; left -= left / 2)
      step += stairs.before(step + left / 2) <= position ? left / 2 : 0;
    const Divider::Result rest = stairs.columns(position - stairs.before(step));
    const int64_t row = stairs.top + step + rest.quotient;
    out.store(i, turned ? stairs.rows - 1 - row : row);
    out.store(count + i, turned ? stairs.columns.divisor() - 1 - rest.remainder : rest.remainder);
  }
}

void list_triangle(const Tensor& out, int64_t rows, int64_t columns, int64_t offset, bool lower) {
  offset = std::clamp(offset, -rows, columns);
  if (!lower) offset = static_cast<uint64_t>(columns) - rows - offset;
  const int64_t top = std::max<int64_t>(-offset, 0),
                first = std::min(offset + top, columns - 1) + 1;
  launch(triangle_indices_kernel, cover(out.size(1)), out, out.size(1),
         {rows, top, first, std::min(columns - first, rows - top), columns}, !lower);
}

}  // namespace

void tril_cuda(const Tensor& out, const Tensor& self, int64_t diagonal) {
  copy_triangle(out, self, diagonal, true);
}
void triu_cuda(const Tensor& out, const Tensor& self, int64_t diagonal) {
  copy_triangle(out, self, diagonal, false);
}

void tril_indices_cuda(const Tensor& out, int64_t row, int64_t col, int64_t offset,
                       const Options&) {
  list_triangle(out, row, col, offset, true);
}
void triu_indices_cuda(const Tensor& out, int64_t row, int64_t col, int64_t offset,
                       const Options&) {
  list_triangle(out, row, col, offset, false);
}

}  // namespace opsmith::cuda
