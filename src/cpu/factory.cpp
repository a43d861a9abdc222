#include "core/parallel.h"
#include "op/_progression.h"

namespace opsmith {

void _progression_cpu(const Tensor& out, int64_t length, const Scalar& start, const Scalar& step,
                      const Options&) {
  dispatch_wide(out.dtype(), [&]<class T>() {
    // Each element is computed afresh, and wide, so that no error builds up.
    using Wide = std::conditional_t<std::is_floating_point_v<T>, double, int64_t>;
    parallel_for(length, kGrain,
                 [data = out.data<T>(), first = start.to<Wide>(), gap = step.to<Wide>()](
                     int64_t begin, int64_t end) {
                   for (int64_t i = begin; i < end; ++i) data[i] = static_cast<T>(first + i * gap);
                 });
  });
}

}  // namespace opsmith
