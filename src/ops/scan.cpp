#include "ops/scan.h"
#include "op/_cumprod.h"
#include "op/_cumsum.h"
#include "op/_recurrence.h"
#include "op/cat.h"
#include "op/cumprod.h"
#include "op/cumsum.h"
#include "op/exp.h"
#include "op/full_like.h"
#include "op/logcumsumexp.h"
#include "op/narrow.h"
#include "ops/math.h"

namespace opsmith {
namespace {

TensorSpec scanned(const Tensor& self, int64_t dim) {
  wrap_dim(dim, self.dim());
  return {self.sizes(), self.dtype()};
}

// Integers run in int64, which wraps to the same bits as any narrower type would.
Tensor accumulate(Tensor (*scan)(const Tensor&, int64_t, bool), const Tensor& self, int64_t dim,
                  std::optional<DType> dtype) {
  const DType result = dtype.value_or(self.is_floating() ? self.dtype() : DType::Int64);
  if (result == DType::Bool) unsupported(result);
  return cast(scan(cast(self, is_floating(result) ? result : DType::Int64), dim, false), result);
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

}  // namespace opsmith
