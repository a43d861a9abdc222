#include "ops/reduction.h"
#include "op/div.h"
#include "op/expand.h"
#include "op/isnan.h"
#include "op/mean.h"
#include "op/reshape.h"
#include "op/sum.h"
#include "op/sum_to_size.h"
#include "op/where.h"
#include "ops/operators.h"

namespace opsmith {

int64_t reduced_count(IntList sizes, IntList dims) {
  const uint64_t mask = reduced_mask(dims, sizes.size());
  int64_t count = 1;
  for (int64_t d = 0; d < sizes.size(); ++d) count *= mask >> d & 1 ? sizes[d] : 1;
  return count;
}

Tensor unreduce(const Tensor& reduced, IntList sizes, IntList dims, bool keepdim) {
  if (keepdim || reduced.dim() == 0) return expand(reduced, sizes);
  return expand(reshape(reduced, reduced_sizes(sizes, reduced_mask(dims, sizes.size()), true)),
                sizes);
}

Tensor extreme_gradient(const Tensor& grad, const Tensor& self, const Tensor& result, IntList dims,
                        bool keepdim) {
  const Tensor chosen = (self == unreduce(result, self.sizes(), dims, keepdim)) | isnan(self);
  return where(chosen, unreduce(grad / sum(chosen, dims, keepdim), self.sizes(), dims, keepdim), 0);
}

Tensor mean_composite(const Tensor& self, std::optional<DType> dtype) {
  return mean(self, std::nullopt, false, dtype);
}

Tensor mean_composite(const Tensor& self, OptionalIntList dim, bool keepdim,
                      std::optional<DType> dtype) {
  const DType result = dtype.value_or(self.dtype());
  OPSMITH_CHECK(is_floating(result), "the input, or dtype, must be floating-point, got ", result);
  return cast(div_(sum(self, dim, keepdim, widened(result)), reduced_count(self.sizes(), dim)),
              result);
}

Tensor sum_to_size_composite(const Tensor& self, IntList size) {
  OPSMITH_CHECK(broadcasts_to(size, self.sizes()), "size ", size, " does not broadcast to shape ",
                self.sizes());
  const int64_t leading = self.dim() - size.size();
  Dims dims;
  for (int64_t d = 0; d < self.dim(); ++d)
    if (d < leading || size[d - leading] != self.size(d)) dims.push_back(d);
  if (dims.empty()) return self;
  const Tensor total = sum(self, dims, dims.size() > leading);
  return total.dim() == size.size() ? total : reshape(total, size);
}

}  // namespace opsmith
