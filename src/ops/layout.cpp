#include "ops/layout.h"

#include "ops/transfer.h"

namespace opsmith {

bool is_dense(const Tensor& tensor) {
  return tensor.is_contiguous() ||
         tensor.strides() == IntList(strides_like(tensor, MemoryFormat::Preserve));
}

bool is_channels_last(const Tensor& tensor) {
  return !tensor.is_contiguous() &&
         tensor.is_contiguous(tensor.dim() == 5 ? MemoryFormat::ChannelsLast3d
                                                : MemoryFormat::ChannelsLast) &&
         // The batch of `image.permute(2, 0, 1)[None]` is not outermost. Nobody chose that layout,
         // and code written for PyTorch expects results that it can `view`.
         tensor.stride(0) * tensor.size(0) >= tensor.numel();
}

Dims channels_last_strides(IntList sizes) {
  Dims strides(sizes.size(), 1);
  int64_t step = std::max<int64_t>(sizes[1], 1);
  for (int64_t d = sizes.size() - 1; d >= 2; --d)
    strides[d] = std::exchange(step, checked_mul(step, std::max<int64_t>(sizes[d], 1)));
  strides[0] = step;
  return strides;
}

Tensor as_contiguous(const Tensor& tensor) {
  return !tensor.defined() || tensor.is_contiguous() ? tensor : packed_copy(tensor, tensor.dtype());
}

}  // namespace opsmith
