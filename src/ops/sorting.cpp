#include "ops/sorting.h"
#include "op/_ranked.h"
#include "op/_row_order.h"
#include "op/all.h"
#include "op/argsort.h"
#include "op/ceil.h"
#include "op/clamp_min.h"
#include "op/floor.h"
#include "op/full.h"
#include "op/gather.h"
#include "op/isnan.h"
#include "op/kthvalue.h"
#include "op/lerp.h"
#include "op/median.h"
#include "op/mode.h"
#include "op/movedim.h"
#include "op/msort.h"
#include "op/nanmedian.h"
#include "op/nanquantile.h"
#include "op/narrow.h"
#include "op/quantile.h"
#include "op/reshape.h"
#include "op/round.h"
#include "op/sort.h"
#include "op/sum.h"
#include "op/topk.h"
#include "op/where.h"
#include "ops/math.h"
#include "ops/operators.h"

namespace opsmith {
namespace {

int64_t length_along(const Tensor& self, int64_t dim) { return split_at(self.sizes(), dim).size; }

Tensor whole_median(Tensors<2> (*along)(const Tensor&, int64_t, bool), const Tensor& self) {
  if (self.numel() > 0) return along(reshape(self, {-1}), 0, false)[0];
  OPSMITH_CHECK(self.is_floating(), "an empty tensor of ", self.dtype(), " has no median");
  return full({}, math::kNaN, self.options());
}

// The values at fractional `ranks` along the last dim.
Tensor interpolated(const Tensor& sorted, const Tensor& ranks, std::string_view interpolation) {
  const auto at = [&](const Tensor& whole) {
    return gather(sorted, -1, cast(whole, DType::Int64));
  };
  if (interpolation == "lower") return at(ranks);
  if (interpolation == "higher") return at(ceil(ranks));
  if (interpolation == "nearest") return at(round(ranks));
  const Tensor weight = interpolation == "midpoint" ? full({}, 0.5, sorted.options())
                                                    : cast(ranks - floor(ranks), sorted.dtype());
  return lerp(at(ranks), at(ceil(ranks)), weight);
}

Tensor quantiles(const Tensor& self, const Tensor& q, std::optional<int64_t> dim, bool keepdim,
                 std::string_view interpolation, bool skips_nan) {
  OPSMITH_CHECK(self.dtype() == DType::Float32 || self.dtype() == DType::Float64,
                "the input must be float32 or float64, got ", self.dtype());
  OPSMITH_CHECK(self.numel() > 0, "the input must not be empty, got shape ", self.sizes());
  OPSMITH_CHECK(q.dim() <= 1, "q must be a number or a vector, got shape ", q.sizes());
  same_dtype({self, q});
  OPSMITH_CHECK(q.device().is_meta() || all((q >= 0) & (q <= 1)).item().to_int(),
                "q must be in the range [0, 1]");
  const IntList dims = dim ? IntList(&*dim, 1) : IntList();
  Dims sizes = reduced_sizes(self.sizes(), reduced_mask(dims, self.dim()), keepdim);
  const Tensor lines = reshape(dim ? movedim(self, *dim, -1) : self, {product(sizes), -1});
  const Tensor sorted = sort(lines)[0];
  const int64_t last = lines.size(1) - 1;
  // Ranks round in the input's dtype, as q did, for as long as that can tell the indices apart.
  const Tensor fractions =
      cast(reshape(q, {q.numel()}), last > 1 << 24 ? DType::Float64 : q.dtype());
  const Tensor ranks = skips_nan ? fractions * clamp_min(last - sum(isnan(sorted), {1}, true), 0)
                                 : where(isnan(narrow(sorted, 1, last, 1)), last, fractions * last);
  if (q.dim() == 1) sizes.insert(0, q.numel());
  return reshape(movedim(interpolated(sorted, ranks, interpolation), 1, 0), sizes);
}

Tensor fraction(double q, const Tensor& self) {
  OPSMITH_CHECK(q >= 0 && q <= 1, "q must be in the range [0, 1], got ", q);
  return full({}, q, self.options());
}

}  // namespace

TensorSpecs<2> _ranked_shape(const Tensor& self, int64_t dim, int64_t first, int64_t count, bool) {
  const int64_t length = length_along(self, dim);
  OPSMITH_CHECK(first >= 0 && count >= 0 && count <= length - first, "cannot take ", count,
                " elements from a dim of size ", length);
  Dims sizes = self.sizes();
  if (self.dim() > 0) sizes[wrap_dim(dim, self.dim())] = count;
  OPSMITH_CHECK(self.dim() > 0 || count == 1, "a 0-dim tensor has one element, not ", count);
  return {{{sizes, self.dtype()}, {sizes, DType::Int64}}};
}

TensorSpec _row_order_shape(const Tensor& self) {
  OPSMITH_CHECK(self.dim() == 2, "expected a matrix, got shape ", self.sizes());
  return {{self.size(0)}, DType::Int64};
}

TensorSpecs<2> median_shape(const Tensor& self, int64_t dim, bool keepdim) {
  return one_per_line(self, dim, keepdim);
}
TensorSpecs<2> nanmedian_shape(const Tensor& self, int64_t dim, bool keepdim) {
  return one_per_line(self, dim, keepdim);
}
TensorSpecs<2> mode_shape(const Tensor& self, int64_t dim, bool keepdim) {
  return one_per_line(self, dim, keepdim);
}

Tensors<2> sort_composite(const Tensor& self, int64_t dim, bool descending) {
  return _ranked(self, dim, 0, length_along(self, dim), descending);
}
Tensors<2> sort_composite(const Tensor& self, std::optional<bool>, int64_t dim, bool descending) {
  return sort_composite(self, dim, descending);
}
Tensor argsort_composite(const Tensor& self, int64_t dim, bool descending) {
  return sort_composite(self, dim, descending)[1];
}
Tensor argsort_composite(const Tensor& self, bool, int64_t dim, bool descending) {
  return sort_composite(self, dim, descending)[1];
}
Tensor msort_composite(const Tensor& self) { return sort_composite(self, 0, false)[0]; }

Tensors<2> topk_composite(const Tensor& self, int64_t k, int64_t dim, bool largest, bool) {
  return _ranked(self, dim, 0, self.dim() == 0 && k == 0 ? 1 : k, largest);
}

Tensors<2> kthvalue_composite(const Tensor& self, int64_t k, int64_t dim, bool keepdim) {
  const Dims sizes = one_per_line(self, dim, keepdim)[0].sizes;
  const int64_t length = length_along(self, dim);
  OPSMITH_CHECK(k >= 1 && k <= length, "k must be from 1 to ", length, ", got ", k);
  const auto [values, indices] = _ranked(self, dim, k - 1, 1, false);
  return {reshape(values, sizes), reshape(indices, sizes)};
}

Tensor median_composite(const Tensor& self) { return whole_median(median, self); }
Tensor nanmedian_composite(const Tensor& self) { return whole_median(nanmedian, self); }

Tensor median_gradient(const Tensor& grad, const Tensor& self, const Tensor& result) {
  const Tensor chosen = (self == result) | (isnan(self) & isnan(result));
  return where(chosen, grad / sum(chosen), 0);
}

Tensor quantile_composite(const Tensor& self, const Tensor& q, std::optional<int64_t> dim,
                          bool keepdim, std::string_view interpolation) {
  return quantiles(self, q, dim, keepdim, interpolation, false);
}
Tensor quantile_composite(const Tensor& self, double q, std::optional<int64_t> dim, bool keepdim,
                          std::string_view interpolation) {
  return quantile(self, fraction(q, self), dim, keepdim, interpolation);
}

Tensor nanquantile_composite(const Tensor& self, const Tensor& q, std::optional<int64_t> dim,
                             bool keepdim, std::string_view interpolation) {
  return quantiles(self, q, dim, keepdim, interpolation, true);
}
Tensor nanquantile_composite(const Tensor& self, double q, std::optional<int64_t> dim, bool keepdim,
                             std::string_view interpolation) {
  return nanquantile(self, fraction(q, self), dim, keepdim, interpolation);
}

}  // namespace opsmith
