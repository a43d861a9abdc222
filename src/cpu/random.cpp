#include "core/parallel.h"
#include "op/_uniform.h"

namespace opsmith {

void _uniform_cpu(const Tensor& out, double from, double to, Generator* generator) {
  const RandomStream stream = reserve_random(generator, out.device(), (out.numel() + 1) / 2);
  dispatch<float, double, Half, BFloat16>(out.dtype(), [&]<class T>() {
    parallel_for(out.numel(), grain_for(8), [&, data = out.data<T>()](int64_t begin, int64_t end) {
      for (int64_t i = begin; i < end; ++i) {
        uint32_t words[4];
        stream.fill(words, i / 2, 1);
        const uint64_t bits = uint64_t{words[i % 2 * 2]} << 32 | words[i % 2 * 2 + 1];
        const T value = static_cast<T>(from + (to - from) * ((bits >> 11) * 0x1p-53));
        data[i] =
            value < static_cast<T>(to) ? value : static_cast<T>(from);  // Rounding may reach `to`.
      }
    });
  });
}

}  // namespace opsmith
