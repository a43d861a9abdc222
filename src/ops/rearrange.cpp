#include "ops/rearrange.h"
#include "op/empty_like.h"
#include "op/flip.h"
#include "op/repeat.h"
#include "op/reshape.h"
#include "op/sum_to_size.h"
#include "op/view.h"
#include "ops/transfer.h"

namespace opsmith {

namespace {

// The result of `repeat` with each dim split into the copies and what is copied. Sizes of 1 are
// left out, so that there are never too many dims.
struct Repetition {
  Dims whole, single;  // `single` has 1 in place of each count of copies.
};

Repetition repetition(IntList sizes, IntList repeats) {
  Repetition result;
  for (int64_t d = 0, added = repeats.size() - sizes.size(); d < repeats.size(); ++d) {
    const int64_t size = d < added ? 1 : sizes[d - added];
    if (repeats[d] != 1) result.whole.push_back(repeats[d]), result.single.push_back(1);
    if (size != 1) result.whole.push_back(size), result.single.push_back(size);
  }
  return result;
}

}  // namespace

Tensor flip_composite(const Tensor& self, IntList dims) {
  const uint64_t mask = dim_mask(dims, self.dim());
  Geometry backwards = self.geometry();
  for (int64_t d = 0; d < self.dim(); ++d) {
    if (!(mask >> d & 1) || self.size(d) < 2) continue;
    backwards.offset += (self.size(d) - 1) * self.stride(d);
    backwards.strides[d] = -self.stride(d);
  }
  Tensor result = empty_like(self);
  transfer(result, self.alias(std::move(backwards)));
  return result;
}

Tensor repeat_composite(const Tensor& self, IntList repeats) {
  const int64_t added = repeats.size() - self.dim();
  OPSMITH_CHECK(added >= 0, "repeats ", repeats, " has fewer dimensions than shape ", self.sizes());
  Dims sizes(repeats);
  for (int64_t d = 0; d < sizes.size(); ++d) {
    OPSMITH_CHECK(repeats[d] >= 0, "negative count in repeats ", repeats);
    if (d >= added) sizes[d] = checked_mul(repeats[d], self.size(d - added));
  }
  Tensor result = Tensor::allocate(sizes, self.dtype(), self.device());
  if (result.numel() == 0) return result;
  const Repetition split = repetition(self.sizes(), repeats);
  transfer(view(result, split.whole), view(self, split.single));
  return result;
}

Tensor repeat_gradient(const Tensor& grad, IntList sizes, IntList repeats) {
  const Repetition split = repetition(sizes, repeats);
  return reshape(sum_to_size(reshape(grad, split.whole), split.single), sizes);
}

}  // namespace opsmith
