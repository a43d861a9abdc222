#include <cmath>

#include "core/parallel.h"
#include "op/frexp.h"

namespace opsmith {

void frexp_cpu(const Tensors<2>& out, const Tensor& self) {
  dispatch_float(self.dtype(), [&]<class T>() {
    const T* values = self.data<T>();
    T* mantissas = out[0].data<T>();
    int32_t* exponents = out[1].data<int32_t>();
    parallel_for(self.numel(), kGrain, [&](int64_t begin, int64_t end) {
      for (int64_t i = begin; i < end; ++i) mantissas[i] = std::frexp(values[i], exponents + i);
    });
  });
}

}  // namespace opsmith
