#include "ops/reduction.h"
#include "op/_cumprod.h"
#include "op/_nansum.h"
#include "op/abs.h"
#include "op/add.h"
#include "op/amax.h"
#include "op/count_nonzero.h"
#include "op/div.h"
#include "op/exp.h"
#include "op/expand.h"
#include "op/isnan.h"
#include "op/log.h"
#include "op/logsumexp.h"
#include "op/mean.h"
#include "op/nanmean.h"
#include "op/nansum.h"
#include "op/prod.h"
#include "op/reshape.h"
#include "op/sum.h"
#include "op/sum_to_size.h"
#include "op/where.h"
#include "ops/operators.h"
#include "ops/scan.h"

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

// The product of those before times that of those after: unlike result / self, it allows zeros.
Tensor product_gradient(const Tensor& grad, const Tensor& self, int64_t dim, bool keepdim) {
  const Tensor wide = widen(cast(self, promote_types(self.dtype(), grad.dtype())));
  const auto others = [&](bool after) {
    return shifted(_cumprod(wide, dim, after), dim, after, 1);
  };
  return unreduce(grad, self.sizes(), {dim}, keepdim) * (others(false) * others(true));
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
  if (size.empty()) return sum(self);
  if (dims.empty()) return self;
  const Tensor total = sum(self, dims, dims.size() > leading);
  return total.dim() == size.size() ? total : reshape(total, size);
}

Tensor logsumexp_composite(const Tensor& self, IntList dim, bool keepdim) {
  const DType result = self.is_floating() ? self.dtype() : default_dtype();
  const Tensor wide = cast(self, widened(result));
  if (self.numel() == 0) return cast(log(sum(wide, dim, keepdim)), result);
  const Tensor peak = amax(wide, dim, true);
  const Tensor shift = where(abs(peak) == math::kInfinity, 0, peak);  // inf - inf would be NaN.
  const Tensor total = log_(sum(exp_(wide - shift), dim, keepdim));
  return cast(add_(total, reshape(shift, total.sizes())), result);
}

Tensor prod_composite(const Tensor& self, std::optional<DType> dtype) {
  return prod(reshape(self, {self.numel()}), 0, false, dtype);
}

Tensor nansum_composite(const Tensor& self, OptionalIntList dim, bool keepdim,
                        std::optional<DType> dtype) {
  if (!self.is_floating()) return sum(self, dim, keepdim, dtype);
  if (dtype && !is_floating(*dtype)) return sum(where(isnan(self), 0, self), dim, keepdim, dtype);
  return _nansum(self, dim, keepdim, dtype);
}

Tensor nanmean_composite(const Tensor& self, OptionalIntList dim, bool keepdim,
                         std::optional<DType> dtype) {
  const DType result = dtype.value_or(self.dtype());
  OPSMITH_CHECK_AS(NotImplemented, self.is_floating(), "the input must be floating-point, got ",
                   self.dtype());
  OPSMITH_CHECK(is_floating(result), "dtype must be floating-point, got ", result);
  return cast(nansum(self, dim, keepdim, widened(result)) / sum(self == self, dim, keepdim),
              result);
}

Tensor count_nonzero_composite(const Tensor& self, IntList dim) {
  return sum(self.dtype() == DType::Bool ? self : self != 0, dim);
}

Tensor count_nonzero_composite(const Tensor& self, std::optional<int64_t> dim) {
  return count_nonzero(self, dim ? IntList(&*dim, 1) : IntList());
}

}  // namespace opsmith
