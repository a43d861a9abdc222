#include "ops/norms.h"
#include "op/_frobenius_norm.h"
#include "op/_sum_of_magnitudes.h"
#include "op/_sum_of_squares.h"
#include "op/abs.h"
#include "op/amax.h"
#include "op/amin.h"
#include "op/dist.h"
#include "op/linalg_vector_norm.h"
#include "op/norm.h"
#include "op/pow.h"
#include "op/renorm.h"
#include "op/reshape.h"
#include "op/sign.h"
#include "op/sqrt.h"
#include "op/sum.h"
#include "op/where.h"
#include "op/zeros_like.h"

namespace opsmith {
namespace {

Tensor norm_of(const Tensor& x, double order, IntList dims, bool keepdim) {
  if (order == 2) return sqrt_(_sum_of_squares(x, dims, keepdim));
  if (order == 1) return _sum_of_magnitudes(x, dims, keepdim);
  if (order == 0) return cast(sum(x != 0, dims, keepdim), x.dtype());
  if (x.numel() == 0) return sum(x, dims, keepdim);
  if (order == math::kInfinity) return amax(abs(x), dims, keepdim);
  if (order == -math::kInfinity) return amin(abs(x), dims, keepdim);
  return pow(sum(pow(abs(x), order), dims, keepdim), 1 / order);
}

}  // namespace

Tensor linalg_vector_norm_composite(const Tensor& self, const Scalar& ord, OptionalIntList dim,
                                    bool keepdim, std::optional<DType> dtype) {
  const DType result = dtype.value_or(self.dtype());
  OPSMITH_CHECK(self.is_floating(), "the input must be floating-point, got ", self.dtype());
  OPSMITH_CHECK(promote_types(self.dtype(), result) == result, "dtype ", result,
                " cannot hold the input's ", self.dtype(), " without narrowing");
  const double order = ord.to_double();
  OPSMITH_CHECK((order >= 0 && order != math::kInfinity) || reduced_count(self.sizes(), dim) > 0,
                "the norm of order ", ord, " has no value over an empty dim, got shape ",
                self.sizes());
  return cast(norm_of(cast(self, widened(result)), order, dim, keepdim), result);
}

// At a kink, where an element or the whole norm is 0, the gradient is taken as 0.
Tensor norm_gradient(const Tensor& grad, const Tensor& self, const Tensor& result, double order,
                     IntList dims, bool keepdim) {
  if (order == 0 || self.numel() == 0) return zeros_like(self);
  const Dims kept = reduced_sizes(self.sizes(), reduced_mask(dims, self.dim()), true);
  const Tensor x = cast(self, widened(result.dtype())), slope = reshape(widen(grad), kept);
  if (order == 1) return sign(x) * slope;
  if (std::isinf(order)) return sign(x) * extreme_gradient(grad, abs(x), result, dims, keepdim);
  const Tensor norm = reshape(widen(result), kept), vanishes = norm == 0;
  const Tensor ratio = x / where(vanishes, math::kInfinity, norm);
  if (order == 2) return ratio * slope;
  return sign(ratio) * pow(where(ratio == 0, 1, abs(ratio)), order - 1) * slope;
}

Tensor norm_composite(const Tensor& self, std::optional<Scalar> p, OptionalIntList dim,
                      bool keepdim, std::optional<DType> dtype) {
  return linalg_vector_norm(self, p.value_or(2), dim, keepdim, dtype);
}

Tensor _frobenius_norm_composite(const Tensor& self, std::string_view, OptionalIntList dim,
                                 bool keepdim, std::optional<DType> dtype) {
  OPSMITH_CHECK(dim.size() <= 2, "the Frobenius norm takes at most two dims, got ", IntList(dim));
  return linalg_vector_norm(self, 2, dim, keepdim, dtype);
}

Tensor dist_composite(const Tensor& self, const Tensor& other, const Scalar& p) {
  const DType result = result_type({self, other});
  return cast(linalg_vector_norm(cast(self, widened(result)) - cast(other, widened(result)), p),
              result);
}

Tensor renorm_composite(const Tensor& self, const Scalar& p, int64_t dim, const Scalar& maxnorm) {
  OPSMITH_CHECK(p.to_double() > 0, "p must be positive, got ", p);
  OPSMITH_CHECK(maxnorm.to_double() >= 0, "maxnorm must not be negative, got ", maxnorm);
  OPSMITH_CHECK(self.dim() >= 2, "the input must have at least two dims, got shape ", self.sizes());
  Dims others;
  for (int64_t d = 0; d < self.dim(); ++d)
    if (d != wrap_dim(dim, self.dim())) others.push_back(d);
  const Tensor wide = widen(self), norms = linalg_vector_norm(wide, p, others, true);
  // PyTorch's 1e-7 leaves a scaled slice just short of the limit.
  return cast(wide * where(norms > maxnorm, maxnorm / (norms + 1e-7), 1), self.dtype());
}

}  // namespace opsmith
