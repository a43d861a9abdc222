// Running totals along a dim. Floats accumulate in double, so a long float32 sum does not stall.
#include "cpu/tiles.h"
#include "op/_cumprod.h"
#include "op/_cumsum.h"
#include "op/_recurrence.h"
#include "op/_running_extreme.h"
#include "op/logcumsumexp.h"
#include "ops/math.h"

namespace opsmith {
namespace {

constexpr int64_t kColumns = 512;

template <class T>
using Total = std::conditional_t<math::kFloating<T>, double, int64_t>;

// Calls step(state, offset, row) on each element of each line in turn, with a state per line.
template <class State, class Step>
void scan(const Tensor& self, int64_t dim, bool reverse, State initial, const Step& shared) {
  const Split shape = split_at(self.sizes(), wrap_dim(dim, self.dim()));
  Tiles(shape, shape.size, kColumns).each([&](const Tile& tile) {
    const Step step = shared;  // A local copy stays in registers across the stores.
    const int64_t rows = tile.rows, width = tile.columns;
    const int64_t stride = reverse ? -shape.inner : shape.inner;
    int64_t offset = tile.offset + (reverse ? (rows - 1) * shape.inner : 0);
    if (width == 1) {
      State state = initial;
      for (int64_t row = 0; row < rows; ++row, offset += stride) step(state, offset, row);
      return;
    }
    State states[kColumns];
    for (int64_t j = 0; j < width; ++j) states[j] = initial;
    for (int64_t row = 0; row < rows; ++row, offset += stride) {
#pragma GCC ivdep
      for (int64_t j = 0; j < width; ++j) step(states[j], offset + j, row);
    }
  });
}

double log_add_exp(double a, double b) {
  const double high = math::maximum(a, b), low = math::minimum(a, b);
  return std::isinf(high) ? high : high + std::log1p(std::exp(low - high));
}

}  // namespace

void _cumsum_cpu(const Tensor& out, const Tensor& self, int64_t dim, bool reverse) {
  dispatch_number(self.dtype(), [&]<class T>() {
    scan(self, dim, reverse, Total<T>(0),
         [x = self.data<T>(), y = out.data<T>()](Total<T>& total, int64_t i, int64_t) {
           y[i] = total += x[i];
         });
  });
}

void _cumprod_cpu(const Tensor& out, const Tensor& self, int64_t dim, bool reverse) {
  dispatch_number(self.dtype(), [&]<class T>() {
    scan(self, dim, reverse, Total<T>(1),
         [x = self.data<T>(), y = out.data<T>()](Total<T>& total, int64_t i, int64_t) {
           y[i] = total *= x[i];
         });
  });
}

void _recurrence_cpu(const Tensor& out, const Tensor& self, const Tensor& factors, int64_t dim,
                     bool reverse) {
  dispatch_float(self.dtype(), [&]<class T>() {
    const T *x = self.data<T>(), *factor = factors.data<T>();
    scan(self, dim, reverse, 0.0, [=, y = out.data<T>()](double& carried, int64_t i, int64_t) {
      y[i] = carried += x[i];
      carried *= factor[i];
    });
  });
}

void logcumsumexp_cpu(const Tensor& out, const Tensor& self, int64_t dim) {
  dispatch_float(self.dtype(), [&]<class T>() {
    scan(self, dim, false, -math::kInfinity,
         [x = self.data<T>(), y = out.data<T>()](double& total, int64_t i, int64_t) {
           y[i] = total = log_add_exp(total, x[i]);
         });
  });
}

void _running_extreme_cpu(const Tensors<2>& out, const Tensor& self, int64_t dim, bool largest) {
  dispatch<float, double, int64_t>(self.dtype(), [&]<class T>() {
    struct Best {
      T value;
      int64_t row;
    };
    const T* x = self.data<T>();
    T* values = out[0].data<T>();
    int64_t* indices = out[1].data<int64_t>();
    const Best none{largest ? math::lowest<T>() : math::highest<T>(), 0};
    scan(self, dim, false, none, [=](Best& best, int64_t i, int64_t row) {
      // Records are rare, or else come in runs, so a branch beats a chain of selects.
      const T value = x[i];
      const bool loses = largest ? value < best.value : value > best.value;
      if (__builtin_expect_with_probability(!loses, 0, 0.999) &&
          (!math::is_nan(best.value) || math::is_nan(value)))
        best = {value, row};
      values[i] = best.value, indices[i] = best.row;
    });
  });
}

}  // namespace opsmith
