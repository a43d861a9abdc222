#include "cpu/cursor.h"
#include "op/_strided_sum.h"
#include "ops/copy_kernels.h"

namespace opsmith {

void _strided_sum_cpu(const Tensor& out, const Tensor& self, int64_t, IntList stride,
                      int64_t offset) {
  fill_cpu(out, 0);
  if (self.numel() == 0) return;
  const Tensor places = out.alias({self.sizes(), stride, offset});
  if (!may_overlap_itself(self.sizes(), stride)) return copy_cpu(places, self);
  dispatch_float(self.dtype(), [&]<class T>() {
    Cursor to(places), from(self);
    for (int64_t i = 0; i < self.numel(); ++i, to.advance(), from.advance())
      to.at<T>() += from.at<T>();
  });
}

}  // namespace opsmith
