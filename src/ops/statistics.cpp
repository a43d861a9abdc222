#include "ops/statistics.h"
#include "op/_moments.h"
#include "op/any.h"
#include "op/clamp_max.h"
#include "op/clamp_min.h"
#include "op/corrcoef.h"
#include "op/cov.h"
#include "op/diagonal.h"
#include "op/full.h"
#include "op/mean.h"
#include "op/mm.h"
#include "op/permute.h"
#include "op/reshape.h"
#include "op/sqrt.h"
#include "op/squeeze.h"
#include "op/std.h"
#include "op/std_mean.h"
#include "op/sum.h"
#include "op/t.h"
#include "op/unsqueeze.h"
#include "op/var.h"
#include "op/var_mean.h"
#include "op/where.h"
#include "ops/math.h"
#include "ops/operators.h"

namespace opsmith {
namespace {

// As [outer, size, inner], with the dims in `mask` gathered where the last of them is.
Tensor around(const Tensor& self, uint64_t mask) {
  Dims groups[3], order, sizes(3, 1);
  for (int64_t d = 0; d < self.dim(); ++d) {
    const int group = mask >> d & 1 ? 1 : mask >> d ? 0 : 2;
    groups[group].push_back(d);
    sizes[group] *= self.size(d);
  }
  for (const Dims& group : groups) order.append(group);
  return reshape(permute(self, order), sizes);
}

Tensors<2> moments(const Tensor& self, IntList dim, const Scalar& correction, bool keepdim,
                   bool root) {
  OPSMITH_CHECK(self.is_floating(), "the input must be floating-point, got ", self.dtype());
  const uint64_t mask = reduced_mask(dim, self.dim());
  const Tensor lines = around(widen(self), mask);
  const double divisor = math::maximum(lines.size(1) - correction.to_double(), 0.0);
  const Dims sizes = reduced_sizes(self.sizes(), mask, keepdim);
  Tensors<2> results = _moments(lines, divisor, root);
  for (Tensor& result : results) result = cast(reshape(result, sizes), self.dtype());
  return results;
}

// A row of observations per variable, in the dtype to compute in.
Tensor variables(const Tensor& self) {
  OPSMITH_CHECK(self.dim() <= 2, "expected at most two dims, got shape ", self.sizes());
  OPSMITH_CHECK(self.dtype() != DType::Bool, "expected numbers, got a bool tensor");
  return cast(self.dim() == 2 ? self : reshape(self, {1, self.numel()}),
              widened(self.is_floating() ? self.dtype() : default_dtype()));
}

Tensor rounded_like(const Tensor& result, const Tensor& self) {
  return cast(result, self.is_floating() ? self.dtype() : default_dtype());
}

void check_weights(std::string_view name, const Tensor& weights, int64_t count,
                   bool (*suits)(DType)) {
  if (!weights.defined()) return;
  OPSMITH_CHECK(weights.dim() <= 1 && weights.numel() == count, "expected ", count, " ", name,
                ", one per observation, got shape ", weights.sizes());
  OPSMITH_CHECK(suits(weights.dtype()), "fweights must be integers and aweights floats, got ", name,
                " of ", weights.dtype());
  OPSMITH_CHECK(weights.device().is_meta() || !any(weights < 0).item().to_int(), name,
                " must not be negative");
}

}  // namespace

TensorSpecs<2> _moments_shape(const Tensor& self, double, bool) {
  OPSMITH_CHECK(self.dim() == 3 && self.is_floating(), "expected three dims of floats, got shape ",
                self.sizes(), " of ", self.dtype());
  const TensorSpec spec{{self.size(0), 1, self.size(2)}, self.dtype()};
  return {spec, spec};
}

Tensor moments_gradient(const Tensor& grad, const Tensor& grad_mean, const Tensor& self,
                        const Tensor& spread, const Tensor& mean, double divisor, bool root) {
  // Where the deviation is 0 it has a kink, and the gradient is taken as 0.
  const Tensor slope =
      root ? where(spread == 0, 0, grad / where(spread == 0, 1, spread)) : grad * 2;
  const Tensor of_spread = divisor > 0 ? (self - mean) * (slope / divisor)
                                       : slope * where(self == mean, math::kNaN, math::kInfinity);
  return of_spread + grad_mean / self.size(1);
}

Tensor var_composite(const Tensor& self, OptionalIntList dim, std::optional<Scalar> correction,
                     bool keepdim) {
  return moments(self, dim, correction.value_or(1), keepdim, false)[0];
}
Tensor var_composite(const Tensor& self, OptionalIntList dim, bool unbiased, bool keepdim) {
  return moments(self, dim, unbiased, keepdim, false)[0];
}
Tensor var_composite(const Tensor& self, bool unbiased) {
  return moments(self, {}, unbiased, false, false)[0];
}

Tensors<2> var_mean_composite(const Tensor& self, OptionalIntList dim,
                              std::optional<Scalar> correction, bool keepdim) {
  return moments(self, dim, correction.value_or(1), keepdim, false);
}
Tensors<2> var_mean_composite(const Tensor& self, OptionalIntList dim, bool unbiased,
                              bool keepdim) {
  return moments(self, dim, unbiased, keepdim, false);
}
Tensors<2> var_mean_composite(const Tensor& self, bool unbiased) {
  return moments(self, {}, unbiased, false, false);
}

Tensor std_composite(const Tensor& self, OptionalIntList dim, std::optional<Scalar> correction,
                     bool keepdim) {
  return moments(self, dim, correction.value_or(1), keepdim, true)[0];
}
Tensor std_composite(const Tensor& self, OptionalIntList dim, bool unbiased, bool keepdim) {
  return moments(self, dim, unbiased, keepdim, true)[0];
}
Tensor std_composite(const Tensor& self, bool unbiased) {
  return moments(self, {}, unbiased, false, true)[0];
}

Tensors<2> std_mean_composite(const Tensor& self, OptionalIntList dim,
                              std::optional<Scalar> correction, bool keepdim) {
  return moments(self, dim, correction.value_or(1), keepdim, true);
}
Tensors<2> std_mean_composite(const Tensor& self, OptionalIntList dim, bool unbiased,
                              bool keepdim) {
  return moments(self, dim, unbiased, keepdim, true);
}
Tensors<2> std_mean_composite(const Tensor& self, bool unbiased) {
  return moments(self, {}, unbiased, false, true);
}

Tensor cov_composite(const Tensor& self, int64_t correction, const Tensor& fweights,
                     const Tensor& aweights) {
  const Tensor x = variables(self);
  check_weights("fweights", fweights, x.size(1), is_integer);
  check_weights("aweights", aweights, x.size(1), is_floating);
  if (!fweights.defined() && !aweights.defined()) {
    const Tensor centred = x - mean(x, {1}, true);
    const double divisor = math::maximum(double(x.size(1)) - correction, 0.0);
    return rounded_like(squeeze(mm(centred, t(centred)) / divisor), self);
  }
  const Tensor weights = !aweights.defined()  ? cast(fweights, x.dtype())
                         : fweights.defined() ? fweights * widen(aweights)
                                              : widen(aweights);
  const Tensor total = sum(weights);
  OPSMITH_CHECK(total.device().is_meta() || total.item().to_double() != 0,
                "the weights sum to zero");
  const Tensor lost = aweights.defined() ? correction * sum(weights * aweights) / total
                                         : full({}, correction, total.options());
  const Tensor w = cast(weights, x.dtype());
  // One observation is its own mean, which rounding would spoil.
  const Tensor centred = x - (x.size(1) == 1 ? x : sum(x * w, {1}, true) / total);
  const Tensor result = squeeze(mm(centred, t(centred * w)) / clamp_min(total - lost, 0));
  return is_half(self.dtype()) ? cast(result, result_type({self, aweights})) : result;
}

Tensor corrcoef_composite(const Tensor& self) {
  const Tensor c = cov(variables(self));
  if (c.dim() == 0) return rounded_like(c / c, self);
  const Tensor deviations = sqrt(diagonal(c));
  return rounded_like(clamp_max(clamp_min(c / unsqueeze(deviations, 1) / deviations, -1), 1), self);
}

}  // namespace opsmith
