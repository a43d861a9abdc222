#include "ops/scan.h"
#include "op/_cumprod.h"
#include "op/_cumsum.h"
#include "op/_recurrence.h"
#include "op/_running_extreme.h"
#include "op/cat.h"
#include "op/clone.h"
#include "op/cummax.h"
#include "op/cummin.h"
#include "op/cumprod.h"
#include "op/cumsum.h"
#include "op/cumulative_trapezoid.h"
#include "op/diff.h"
#include "op/exp.h"
#include "op/full_like.h"
#include "op/logcumsumexp.h"
#include "op/narrow.h"
#include "op/reshape.h"
#include "op/slice.h"
#include "op/sum.h"
#include "op/trapezoid.h"
#include "ops/math.h"

namespace opsmith {
namespace {

TensorSpec scanned(const Tensor& self, int64_t dim) {
  wrap_dim(dim, self.dim());
  return {self.sizes(), self.dtype()};
}

Tensor accumulate(Tensor (*scan)(const Tensor&, int64_t, bool), const Tensor& self, int64_t dim,
                  std::optional<DType> dtype) {
  const DType result = dtype.value_or(self.is_floating() ? self.dtype() : DType::Int64);
  if (result == DType::Bool) unsupported(result);
  return scan(cast(self, result), dim, false);
}

Tensors<2> running_extreme(const Tensor& self, int64_t dim, bool largest) {
  const auto [values, indices] =
      _running_extreme(self.is_floating() ? self : cast(self, DType::Int64), dim, largest);
  return {cast(values, self.dtype()), indices};
}

// All but the last along `dim`, and all but the first.
Tensors<2> neighbours(const Tensor& self, int64_t dim) {
  return {slice(self, dim, 0, -1), slice(self, dim, 1)};
}

// The widths of the intervals between the points `x`, to broadcast against `y`.
Tensor spacing(const Tensor& x, const Tensor& y, int64_t dim) {
  Dims sizes(std::max(x.dim(), y.dim()), 1);
  for (int64_t d = 1; d <= x.dim(); ++d)
    sizes[sizes.size() + (x.dim() == 1 ? dim : -d)] = x.size(-d);
  OPSMITH_CHECK(sizes[sizes.size() + dim] == y.size(dim),
                "expected a point in x for each sample in y, got shapes ", x.sizes(), " and ",
                y.sizes());
  return diff(reshape(x, sizes), 1, dim);
}

// The trapezoid rule, at the points `x` or else `dx` apart.
Tensor integrate(const Tensor& y, const Tensor& x, const Scalar& dx, int64_t dim, bool running) {
  OPSMITH_CHECK(y.dtype() != DType::Bool && !(x.defined() && x.dtype() == DType::Bool),
                "cannot integrate bool tensors");
  OPSMITH_CHECK_AS(Index, y.dim() > 0, "got dim ", dim, " for a tensor with no dims");
  dim = wrap_dim(dim, y.dim()) - y.dim();
  const DType common = result_type({y, x}), result = is_floating(common) ? common : default_dtype();
  const auto [left, right] = neighbours(cast(y, widened(result)), dim);
  if (!x.defined() && !running)
    return cast((sum(left, {dim}) + sum(right, {dim})) * (dx.to_double() / 2), result);
  Tensor areas = left + right;
  // Integer points are subtracted exactly, before they become floats.
  if (x.defined())
    areas = areas * spacing(x.is_floating() ? widen(x) : cast(x, DType::Int64), y, dim);
  return cast((running ? cumsum(areas, dim) : sum(areas, {dim})) * (dx.to_double() / 2), result);
}

}  // namespace

Tensor shifted(const Tensor& self, int64_t dim, bool reverse, const Scalar& fill) {
  if (self.dim() == 0 || self.size(dim) <= 1) return full_like(self, fill);
  const Tensor edge = full_like(narrow(self, dim, 0, 1), fill);
  const Tensor rest = narrow(self, dim, reverse, self.size(dim) - 1);
  return reverse ? cat({rest, edge}, dim) : cat({edge, rest}, dim);
}

Tensors<2> recurrence_gradient(const Tensor& grad, const Tensor& factors, const Tensor& result,
                               int64_t dim, bool reverse) {
  const Tensor onward = _recurrence(shifted(grad, dim, !reverse, 0), factors, dim, !reverse);
  return {grad + factors * onward, result * onward};
}

// The sum over j >= i of grad[j] * exp(self[i] - result[j]), in factors that are at most 1.
Tensor logcumsumexp_gradient(const Tensor& grad, const Tensor& self, const Tensor& result,
                             int64_t dim) {
  const Tensor x = widen(self), y = is_half(self.dtype()) ? logcumsumexp(x, dim) : result;
  const Tensor decay = exp(shifted(y, dim, false, -math::kInfinity) - y);
  return exp(x - y) * _recurrence(widen(grad), decay, dim, true);
}

TensorSpec _cumsum_shape(const Tensor& self, int64_t dim, bool) { return scanned(self, dim); }
TensorSpec _cumprod_shape(const Tensor& self, int64_t dim, bool) { return scanned(self, dim); }

TensorSpec _recurrence_shape(const Tensor& self, const Tensor& factors, int64_t dim, bool) {
  OPSMITH_CHECK(self.sizes() == factors.sizes(), "expected factors of shape ", self.sizes(),
                ", got ", factors.sizes());
  same_dtype({self, factors});
  return scanned(self, dim);
}

TensorSpec logcumsumexp_shape(const Tensor& self, int64_t dim) {
  if (!self.is_floating()) unsupported(self.dtype());
  return scanned(self, dim);
}

Tensor cumsum_composite(const Tensor& self, int64_t dim, std::optional<DType> dtype) {
  return accumulate(_cumsum, self, dim, dtype);
}

Tensor cumprod_composite(const Tensor& self, int64_t dim, std::optional<DType> dtype) {
  return accumulate(_cumprod, self, dim, dtype);
}

TensorSpecs<2> _running_extreme_shape(const Tensor& self, int64_t dim, bool) {
  return {scanned(self, dim), {self.sizes(), DType::Int64}};
}

Tensors<2> cummax_composite(const Tensor& self, int64_t dim) {
  return running_extreme(self, dim, true);
}
Tensors<2> cummin_composite(const Tensor& self, int64_t dim) {
  return running_extreme(self, dim, false);
}

Tensor diff_composite(const Tensor& self, int64_t n, int64_t dim, const Tensor& prepend,
                      const Tensor& append) {
  OPSMITH_CHECK(self.dim() > 0, "the input must have at least one dim");
  OPSMITH_CHECK(n >= 0, "n must not be negative, got ", n);
  wrap_dim(dim, self.dim());
  TensorVector parts;
  for (const Tensor& part : {prepend, self, append}) {
    if (!part.defined()) continue;
    OPSMITH_CHECK(part.dim() == self.dim(), "cannot join shape ", part.sizes(), " to shape ",
                  self.sizes());
    parts.push_back(part);
  }
  if (n == 0) return clone(self);  // PyTorch joins nothing on then either.
  Tensor result = parts.size() > 1 ? cat(parts, dim) : self;
  // With no elements to compute, `n` and the dim may both be far too large to count through.
  const int64_t length = std::max<int64_t>(result.size(dim) - n, 0);
  if (length == 0 || result.numel() == 0 || result.device().is_meta())
    return clone(narrow(result, dim, 0, length));
  for (; n > 0; --n) {
    const auto [left, right] = neighbours(result, dim);
    result = result.dtype() == DType::Bool ? right != left : right - left;
  }
  return result;
}

Tensor trapezoid_composite(const Tensor& y, const Tensor& x, int64_t dim) {
  return integrate(y, x, 1, dim, false);
}
Tensor trapezoid_composite(const Tensor& y, const Scalar& dx, int64_t dim) {
  return integrate(y, {}, dx, dim, false);
}
Tensor cumulative_trapezoid_composite(const Tensor& y, const Tensor& x, int64_t dim) {
  return integrate(y, x, 1, dim, true);
}
Tensor cumulative_trapezoid_composite(const Tensor& y, const Scalar& dx, int64_t dim) {
  return integrate(y, {}, dx, dim, true);
}

}  // namespace opsmith
