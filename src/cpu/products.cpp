#include "core/parallel.h"
#include "cpu/cursor.h"
#include "op/linalg_cross.h"
#include "op/to.h"

namespace opsmith {

void linalg_cross_cpu(const Tensor& out, const Tensor& self, const Tensor& other, int64_t dim) {
  dim = wrap_dim(dim, out.dim());
  Dims order;
  for (int64_t d = out.dim() - 1; d >= 0; --d)
    if (d != dim) order.push_back(d);
  dispatch_number(out.dtype(), [&]<class T>() {
    parallel_for(out.numel() / 3, grain_for(8), [&](int64_t begin, int64_t end) {
      Cursor to(out, out.sizes(), order), left(self, out.sizes(), order),
          right(other, out.sizes(), order);
      for (Cursor* cursor : {&to, &left, &right}) cursor->seek(begin);
      const int64_t i = self.stride(dim), j = other.stride(dim), k = out.stride(dim);
      for (int64_t run; begin < end; begin += run) {
        run = std::min(std::min(end - begin, to.left_in_row()),
                       std::min(left.left_in_row(), right.left_in_row()));
        const auto step = [](const Cursor& x) { return x.step_bytes() / int64_t{sizeof(T)}; };
        const int64_t a_step = step(left), b_step = step(right), c_step = step(to);
        const T *a = &left.at<T>(), *b = &right.at<T>();
        T* c = &to.at<T>();
        for (int64_t n = 0; n < run; ++n, a += a_step, b += b_step, c += c_step) {
          const T ax = a[0], ay = a[i], az = a[2 * i], bx = b[0], by = b[j], bz = b[2 * j];
          c[0] = ay * bz - az * by;
          c[k] = az * bx - ax * bz;
          c[2 * k] = ax * by - ay * bx;
        }
        for (Cursor* cursor : {&to, &left, &right}) cursor->advance(run);
      }
    });
  });
}

}  // namespace opsmith
