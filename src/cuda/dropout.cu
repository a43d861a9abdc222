#include "kernels/dropout.h"

#include "cuda/random_words.h"
#include "ops/dropout.h"

namespace opsmith::cuda {
namespace {

template <class Stored>
constexpr int kSize = sizeof(Stored) == 2 ? 8 : 4;

template <class Stored>
__global__ void __launch_bounds__(kThreads)
    dropout_kernel(Stored* out, bool* mask, const Stored* input, int64_t count,
                   RandomWords<uint32_t> random, uint64_t threshold, Wide<Stored> scale) {
  constexpr int size = kSize<Stored>;
  for (const int64_t pack : each_thread(ceil_div(count, size))) {
    const int64_t first = pack * size;
    const auto stored = load_within<size>(input, first, count);
    const auto words = random.at<size>(first);  // Computed while the load is under way.
    auto values = convert<Wide<Stored>>(stored);
    Pack<bool, size> kept;
#pragma unroll
    for (int k = 0; k < size; ++k) {
      kept[k] = words[k] >= threshold;
      values[k] = math::MaskedScale<Wide<Stored>>{scale}(values[k], kept[k]);
    }
    store_within(out, first, count, values);
    store_within(mask, first, count, kept);
  }
}

}  // namespace

void native_dropout_cuda(const Tensors<2>& out, const Tensor& input, double p,
                         std::optional<bool> train) {
  const Tensor &result = out[0], &mask = out[1];
  if (!train.value_or(true)) return transfer(result, input), transfer(mask, Scalar(true));
  const bool alike =
      (input.is_contiguous() && result.is_contiguous()) || input.strides() == result.strides();
  const bool direct = alike && address_bits(input.bytes()) % 16 == 0;
  if (!direct) transfer(result, input);
  const uint64_t threshold = p * 0x1p32;
  const int64_t count = input.numel();
  dispatch_floating(input.dtype(), [&]<class Stored>() {
    launch(dropout_kernel<Stored>, cover(ceil_div(count, kSize<Stored>)), result.data<Stored>(),
           mask.data<bool>(), (direct ? input : result).data<Stored>(), count,
           {nullptr, input.device(), count}, threshold, dropout_scale(p, train));
  });
}

}  // namespace opsmith::cuda
