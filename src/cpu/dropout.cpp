#include "ops/dropout.h"

#include "cpu/random_source.h"
#include "op/native_dropout.h"
#include "ops/transfer.h"

namespace opsmith {

void native_dropout_cpu(const Tensors<2>& out, const Tensor& input, double p,
                        std::optional<bool> train) {
  const auto& [result, mask] = out;
  const bool training = train.value_or(true);
  if (!training) return transfer(result, input), transfer(mask, Scalar(true));
  const Cursor source = in_memory_order(input, result), target = in_memory_order(result, result);
  const uint32_t threshold = std::min<double>(p * 0x1p32, UINT32_MAX);
  dispatch_float(widened(input.dtype()), [&]<class T>() {
    const auto body = [&](uint32_t* words, int64_t begin, int64_t length) {
      T loaded[kRandomChunk], computed[kRandomChunk];
      const auto* values = seeked(source, begin).view(loaded, kDTypeOf<T>, length);
      const bool direct = result.dtype() == kDTypeOf<T>;
      OPSMITH_PICK(drop<T>)(direct ? result.data<T>() + begin : computed, mask.data<bool>() + begin,
                            static_cast<const T*>(values), words, threshold,
                            dropout_scale(p, train), length);
      if (!direct) seeked(target, begin).write(computed, kDTypeOf<T>, length);
    };
    RandomSource<uint32_t>(nullptr, input.numel()).for_chunks(body);
  });
  if (p == 1) transfer(mask, Scalar(false));  // The threshold cannot exclude the largest word.
}

}  // namespace opsmith
