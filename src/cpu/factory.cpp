#include <cmath>
#include "op/_progression.h"
#include "op/linspace.h"
#include "op/logspace.h"

#include "core/parallel.h"
#include "ops/copy_kernels.h"
#include "ops/factory.h"

namespace opsmith {

namespace {

// data[i] = first + (i - origin) * gap, for `count` elements. Each is computed afresh, and wide, so
// that no error builds up.
template <class T, class Wide>
void fill_line(T* data, int64_t count, Wide first, Wide gap, int64_t origin = 0) {
  parallel_for(count, kGrain, [=](int64_t begin, int64_t end) {
    // In blocks, because only 32-bit indices convert to double in vectors.
    for (int32_t length; begin < end; begin += length) {
      length = std::min<int64_t>(end - begin, 1 << 30);
      const Wide index = begin - origin, base = first, step = gap;
      T* block = data + begin;
      for (int32_t i = 0; i < length; ++i) block[i] = static_cast<T>(base + (index + i) * step);
    }
  });
}

// Each half counts from its own end, so that a range about zero is symmetric.
template <class T>
void fill_between(T* data, int64_t count, double first, double last) {
  if (count > 2) {
    const double gap = gap_between(first, last, count);
    const int64_t half = count / 2;
    fill_line(data, half, first, gap);
    fill_line(data + half, count - half, last, gap, count - half - 1);
  }
  data[count - 1] = static_cast<T>(last);
  data[0] = static_cast<T>(first);
}

}  // namespace

void _progression_cpu(const Tensor& out, int64_t length, const Scalar& start, const Scalar& step,
                      const Options&) {
  dispatch_wide(out.dtype(), [&]<class T>() {
    using Wide = std::conditional_t<std::is_floating_point_v<T>, double, int64_t>;
    fill_line(out.data<T>(), length, start.to<Wide>(), step.to<Wide>());
  });
}

void linspace_cpu(const Tensor& out, const Scalar& start, const Scalar& end, int64_t steps,
                  const Options&) {
  const double first = end_point(start, out.dtype()), last = end_point(end, out.dtype());
  if (out.is_floating())
    return dispatch_float(out.dtype(),
                          [&]<class T>() { fill_between(out.data<T>(), steps, first, last); });
  const Tensor line = Tensor::allocate({steps}, DType::Float64);
  fill_between(line.data<double>(), steps, first, last);
  copy_cpu(out, line);
  // A double cannot hold every int64.
  end.store(out.bytes() + (steps - 1) * out.item_size(), out.dtype());
  start.store(out.bytes(), out.dtype());
}

void logspace_cpu(const Tensor& out, const Scalar& start, const Scalar& end, int64_t steps,
                  double base, const Options&) {
  const Tensor line = Tensor::allocate({steps}, DType::Float64);
  double* data = line.data<double>();
  const DType as = steps > 1 ? out.dtype() : DType::Float64;
  fill_between(data, steps, end_point(start, as), end_point(end, as));
  parallel_for(steps, grain_for(32), [&](int64_t begin, int64_t stop) {
    for (int64_t i = begin; i < stop; ++i) data[i] = std::pow(base, data[i]);
  });
  copy_cpu(out, line);
}

}  // namespace opsmith
