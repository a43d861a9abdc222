#include "ops/transfer.h"

#include "core/write.h"
#include "cpu/copy.h"

namespace opsmith {

void transfer(const Tensor& target, const Tensor& source) {
  if (target.device().is_meta() || target.numel() == 0) return;
  OPSMITH_CHECK_AS(NotImplemented, !source.device().is_meta(),
                   "cannot copy out of a meta tensor, which has no data");
  if (clobbers(target, source)) return copy_elements(target, packed_copy(source, source.dtype()));
  if (target.bytes() != source.bytes() || target.dtype() != source.dtype())
    copy_elements(target, source);
}

void transfer(const Tensor& target, const Scalar& value) {
  if (!target.device().is_meta() && target.numel() > 0) fill_elements(target, value);
}

Tensor packed_copy(const Tensor& source, DType dtype) {
  Tensor copy = Tensor::allocate(source.sizes(), dtype, source.device());
  transfer(copy, source);
  return copy;
}

}  // namespace opsmith
