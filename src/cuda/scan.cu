// Floats accumulate in double, as on the CPU.
#include "kernels/scan.h"

#include "cuda/scan.h"
#include "ops/math.h"

namespace opsmith::cuda {
namespace {

template <class T>
struct Accumulation {
  using Total = std::conditional_t<math::kFloating<T>, double, uint64_t>;  // Integers wrap.

  __device__ Total identity() const { return multiplies; }
  __device__ Total load(int64_t offset, int64_t) const { return x[offset]; }
  __device__ Total combine(Total a, Total b) const { return multiplies ? a * b : a + b; }
  __device__ void store(int64_t offset, Total total) const { y[offset] = total; }

  T* y;
  const T* x;
  bool multiplies;
};

// A run of elements takes the result before it to `result * factor + term`.
template <class T>
struct Recurrence {
  struct Total {
    double factor, term;
  };

  __device__ Total identity() const { return {1, 0}; }
  __device__ Total load(int64_t offset, int64_t place) const {
    return {place > 0 ? factors[offset - step] : 1, x[offset]};
  }
  // A product of factors may overflow where the elements, one by one, would carry a 0 along.
  __device__ Total combine(Total a, Total b) const {
    const bool carries_zero = a.term == 0 && std::isinf(b.factor);
    return {a.factor * b.factor, carries_zero ? b.term : a.term * b.factor + b.term};
  }
  __device__ void store(int64_t offset, Total total) const { y[offset] = total.term; }

  T* y;
  const T *x, *factors;
  int64_t step;
};

// The sum of exponentials is exp(top) * (1 + rest), so combining needs no logarithm.
template <class T>
struct LogSumExp {
  struct Total {
    T top;
    double rest;
  };

  __device__ Total identity() const { return {math::lowest<T>(), 0}; }
  __device__ Total load(int64_t offset, int64_t) const { return {x[offset], 0}; }
  __device__ Total combine(Total a, Total b) const {
    const bool first_leads = a.top > b.top || math::is_nan(a.top);
    const Total high = first_leads ? a : b, low = first_leads ? b : a;
    const T ratio = std::isinf(high.top) ? 0 : math::exp(low.top - high.top);
    return {high.top, high.rest + (1 + low.rest) * ratio};
  }
  __device__ void store(int64_t offset, Total total) const {
    y[offset] = total.top + math::log1p(T(total.rest));
  }

  T* y;
  const T* x;
};

// Of equal elements, and of NaNs, the last one wins.
template <class T>
struct RunningExtreme {
  struct Total {
    T value;
    int64_t place;
  };

  __device__ Total identity() const {
    return {largest ? math::lowest<T>() : math::highest<T>(), 0};
  }
  __device__ Total load(int64_t offset, int64_t place) const { return {x[offset], place}; }
  __device__ Total combine(Total a, Total b) const {
    return (largest ? b.value >= a.value : b.value <= a.value) || math::is_nan(b.value) ? b : a;
  }
  __device__ void store(int64_t offset, Total best) const {
    values[offset] = best.value, indices[offset] = best.place;
  }

  T* values;
  int64_t* indices;
  const T* x;
  bool largest;
};

Split lines_of(const Tensor& self, int64_t dim) {
  return split_at(self.sizes(), wrap_dim(dim, self.dim()));
}

void accumulate(const Tensor& out, const Tensor& self, int64_t dim, bool reverse, bool multiplies) {
  dispatch_number(self.dtype(), [&]<class T>() {
    scan_along(Accumulation<T>{out.data<T>(), self.data<T>(), multiplies}, lines_of(self, dim),
               reverse, self.device());
  });
}

}  // namespace

void _cumsum_cuda(const Tensor& out, const Tensor& self, int64_t dim, bool reverse) {
  accumulate(out, self, dim, reverse, false);
}

void _cumprod_cuda(const Tensor& out, const Tensor& self, int64_t dim, bool reverse) {
  accumulate(out, self, dim, reverse, true);
}

void _recurrence_cuda(const Tensor& out, const Tensor& self, const Tensor& factors, int64_t dim,
                      bool reverse) {
  const Split shape = lines_of(self, dim);
  dispatch_float(self.dtype(), [&]<class T>() {
    scan_along(Recurrence<T>{out.data<T>(), self.data<T>(), factors.data<T>(),
                             reverse ? -shape.inner : shape.inner},
               shape, reverse, self.device());
  });
}

void logcumsumexp_cuda(const Tensor& out, const Tensor& self, int64_t dim) {
  dispatch_float(self.dtype(), [&]<class T>() {
    scan_along(LogSumExp<T>{out.data<T>(), self.data<T>()}, lines_of(self, dim), false,
               self.device());
  });
}

void _running_extreme_cuda(const Tensors<2>& out, const Tensor& self, int64_t dim, bool largest) {
  dispatch<float, double, int64_t>(self.dtype(), [&]<class T>() {
    scan_along(RunningExtreme<T>{out[0].data<T>(), out[1].data<int64_t>(), self.data<T>(), largest},
               lines_of(self, dim), false, self.device());
  });
}

}  // namespace opsmith::cuda
