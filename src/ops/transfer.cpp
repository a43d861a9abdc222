#include "ops/transfer.h"

#include "core/gpu.h"
#include "core/write.h"
#include "ops/copy_kernels.h"

namespace opsmith {

void transfer(const Tensor& target, const Tensor& source) {
  if (target.device().is_meta() || target.numel() == 0) return;
  OPSMITH_CHECK_AS(NotImplemented, !source.device().is_meta(),
                   "cannot copy out of a meta tensor, which has no data");
  if (clobbers(target, source)) return transfer(target, packed_copy(source, source.dtype()));
  if (target.bytes() == source.bytes() && target.dtype() == source.dtype() &&
      target.device() == source.device())
    return;
  if (target.device().is_cpu() && source.device().is_cpu()) return copy_cpu(target, source);
  loaded_gpu_backend()->copy(target, source);
}

void transfer(const Tensor& target, const Scalar& value) {
  if (target.device().is_meta() || target.numel() == 0) return;
  target.device().is_cpu() ? fill_cpu(target, value) : loaded_gpu_backend()->fill(target, value);
}

Tensor packed_copy(const Tensor& source, DType dtype) {
  Tensor copy = Tensor::allocate(source.sizes(), dtype, source.device());
  transfer(copy, source);
  return copy;
}

}  // namespace opsmith
