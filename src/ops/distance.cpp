#include "ops/distance.h"
#include "core/thread_state.h"
#include "op/_cdist.h"
#include "op/_distances.h"
#include "op/_distances_backward.h"
#include "op/_distances_by_product.h"
#include "op/abs.h"
#include "op/add.h"
#include "op/baddbmm.h"
#include "op/bmm.h"
#include "op/cdist.h"
#include "op/clamp_min.h"
#include "op/cosine_embedding_loss.h"
#include "op/cosine_similarity.h"
#include "op/expand.h"
#include "op/linalg_vector_norm.h"
#include "op/minimum.h"
#include "op/normalize.h"
#include "op/pairwise_distance.h"
#include "op/pow.h"
#include "op/relu.h"
#include "op/reshape.h"
#include "op/sign.h"
#include "op/sqrt.h"
#include "op/sum.h"
#include "op/transpose.h"
#include "op/triplet_margin_loss.h"
#include "op/unsqueeze.h"
#include "op/where.h"
#include "op/zeros_like.h"
#include "ops/loss.h"
#include "ops/loss_reduction.h"
#include "ops/operators.h"

namespace opsmith {
namespace {

// Rounds a result that was computed in a wider type.
Tensor narrowed(const Tensor& result, DType dtype) {
  return is_half(dtype) ? cast(result, dtype) : result;
}

// Scaled to unit length along `dim` of `sizes`, to which it broadcasts.
Tensor direction(const Tensor& x, IntList sizes, int64_t dim, double eps) {
  Dims kept(sizes.size(), 1);
  for (int64_t d = 1; d <= x.dim(); ++d) kept[kept.size() - d] = x.size(-d);
  if (!kept.empty()) kept[dim] = sizes[dim];
  const Tensor vectors = x.sizes() == kept ? x : expand(x, kept);
  return vectors / raised_to(linalg_vector_norm(vectors, 2, {dim}, true), eps);
}

// The matrices of `points`, broadcast to `batch` and in one run.
Tensor matrices(const Tensor& points, IntList batch) {
  Dims sizes(batch);
  sizes.append({points.size(-2), points.size(-1)});
  return reshape(expand(points, sizes), {checked_numel(batch), points.size(-2), points.size(-1)});
}

// How each distance changes with each coordinate's difference.
Tensor distance_slopes(const Tensor& differences, const Tensor& distances, double p) {
  if (p == 1) return sign(differences);
  if (p == math::kInfinity) return sign(differences) * (abs(differences) == distances);
  const Tensor ratios = differences / where(distances == 0, 1, distances);
  return p == 2 ? ratios : sign(ratios) * pow(where(ratios == 0, 1, abs(ratios)), p - 1);
}

}  // namespace

Tensor normalize_composite(const Tensor& self, double p, OptionalIntList dim, double eps) {
  const Tensor x = widen(self);
  return cast(x / clamp_min(linalg_vector_norm(x, p, dim, true), eps), self.dtype());
}

Tensor pairwise_distance_composite(const Tensor& x1, const Tensor& x2, double p, double eps,
                                   bool keepdim) {
  return narrowed(linalg_vector_norm(widen(x1) - widen(x2) + eps, p, {-1}, keepdim),
                  result_type({x1, x2}));
}

Tensor cosine_similarity_composite(const Tensor& x1, const Tensor& x2, int64_t dim, double eps) {
  const DType dtype = result_type({x1, x2});
  OPSMITH_CHECK(is_floating(dtype), "expected floating-point inputs, got ", x1.dtype(), " and ",
                x2.dtype());
  OPSMITH_CHECK(eps >= 0, "eps must not be negative, got ", eps);
  const Dims sizes = broadcast_sizes(x1.sizes(), x2.sizes());
  dim = wrap_dim(dim, sizes.size());
  const Tensor first = direction(cast(x1, widened(dtype)), sizes, dim, eps);
  const Tensor second = direction(cast(x2, widened(dtype)), sizes, dim, eps);
  return cast(sum(first * second, {dim}), dtype);
}

Tensor cosine_embedding_loss_composite(const Tensor& input1, const Tensor& input2,
                                       const Tensor& target, double margin, int64_t reduction) {
  const int64_t dim = target.dim();
  OPSMITH_CHECK(dim <= 1 && input1.dim() == dim + 1 && input2.dim() == dim + 1,
                "expected two vectors and one target, or a batch of each, got shapes ",
                input1.sizes(), ", ", input2.sizes(), " and ", target.sizes());
  const Tensor a = widen(input1), b = widen(input2);
  constexpr double kEps = 1e-12;
  const Tensor cosine =
      sum(a * b, {dim}) / (sqrt(sum(a * a, {dim}) + kEps) * sqrt(sum(b * b, {dim}) + kEps));
  const Tensor losses =
      where(target == 1, 1 - cosine, where(target == -1, clamp_min(cosine - margin, 0), 0));
  return reduce_loss(losses, reduction, result_type({input1, input2}));
}

Tensor triplet_margin_loss_composite(const Tensor& anchor, const Tensor& positive,
                                     const Tensor& negative, double margin, double p, double eps,
                                     bool swap, int64_t reduction) {
  OPSMITH_CHECK_AS(Value, margin > 0, "margin must be greater than 0, got ", margin);
  OPSMITH_CHECK(anchor.dim() == positive.dim() && anchor.dim() == negative.dim(),
                "expected inputs with the same number of dimensions, got shapes ", anchor.sizes(),
                ", ", positive.sizes(), " and ", negative.sizes());
  const Tensor center = widen(anchor), like = widen(positive), unlike = widen(negative);
  Tensor far = pairwise_distance(center, unlike, p, eps);
  if (swap) far = minimum(far, pairwise_distance(like, unlike, p, eps));
  return reduce_loss(clamp_min(margin + pairwise_distance(center, like, p, eps) - far, 0),
                     reduction, result_type({anchor, positive, negative}));
}

Tensor cdist_composite(const Tensor& x1, const Tensor& x2, double p,
                       std::optional<int64_t> compute_mode) {
  return _cdist(x1, x2, p, compute_mode.value_or(0));
}

Tensor _cdist_composite(const Tensor& x1, const Tensor& x2, double p, int64_t compute_mode) {
  OPSMITH_CHECK(x1.dim() >= 2 && x2.dim() >= 2 && x1.size(-1) == x2.size(-1),
                "expected matrices with the same number of columns, got shapes ", x1.sizes(),
                " and ", x2.sizes());
  const DType dtype = same_dtype({x1, x2});
  OPSMITH_CHECK(is_floating(dtype), "expected floating-point inputs, got ", dtype);
  OPSMITH_CHECK(p >= 0, "p must not be negative, got ", p);
  Dims sizes = broadcast_sizes(x1.sizes().first(x1.dim() - 2), x2.sizes().first(x2.dim() - 2));
  Tensor first = matrices(widen(x1), sizes), second = widen(x2);
  if (product(x2.sizes().first(x2.dim() - 2)) == 1) {  // Then it need not be repeated.
    first = reshape(first, {1, checked_mul(first.size(0), first.size(1)), first.size(2)});
    second = reshape(second, {1, x2.size(-2), x2.size(-1)});
  } else {
    second = matrices(second, sizes);
  }
  sizes.append({x1.size(-2), x2.size(-2)});
  const bool by_product = p == 2 && (compute_mode == 1 ||
                                     (compute_mode == 0 && (x1.size(-2) > 25 || x2.size(-2) > 25)));
  return cast(reshape(by_product ? _distances_by_product(first, second)
                                 : _distances(first, transpose(second, 1, 2), p),
                      sizes),
              dtype);
}

Tensor _distances_by_product_composite(const Tensor& x1, const Tensor& x2) {
  const Tensor columns = transpose(x2, 1, 2);
  const Tensor squares = baddbmm(sum(columns * columns, {1}, true), x1, columns, 1, -2);
  return sqrt_(relu_(add_(squares, sum(x1 * x1, {2}, true))));
}

Tensor euclidean_gradient(const Tensor& grad, const Tensor& x1, const Tensor& x2,
                          const Tensor& distances) {
  const Tensor shares = grad / where(distances == 0, math::kInfinity, distances);
  return x1 * sum(shares, {2}, true) - bmm(shares, x2);
}

TensorSpec _distances_shape(const Tensor& rows, const Tensor& columns, double) {
  OPSMITH_CHECK(rows.dim() == 3 && columns.dim() == 3 && rows.size(0) == columns.size(0) &&
                    rows.size(2) == columns.size(1),
                "expected batches of rows and of columns, got shapes ", rows.sizes(), " and ",
                columns.sizes());
  return {{rows.size(0), rows.size(1), columns.size(2)}, same_dtype({rows, columns})};
}

TensorSpec _distances_backward_shape(const Tensor& grad_output, const Tensor& rows,
                                     const Tensor& columns, const Tensor& distances, double p) {
  const Dims sizes = _distances_shape(rows, columns, p).sizes;
  OPSMITH_CHECK(grad_output.sizes() == sizes && distances.sizes() == sizes,
                "expected distances and a gradient of shape ", sizes, ", got ", distances.sizes(),
                " and ", grad_output.sizes());
  return {rows.sizes(), same_dtype({grad_output, rows, distances})};
}

Tensor cdist_gradient(const Tensor& grad, const Tensor& rows, const Tensor& columns,
                      const Tensor& distances, double p) {
  if (p == 0) return zeros_like(rows);
  if (!is_grad_enabled()) return _distances_backward(grad, rows, columns, distances, p);
  const Tensor differences = unsqueeze(rows, 3) - unsqueeze(columns, 1);
  return sum(unsqueeze(grad, 2) * distance_slopes(differences, unsqueeze(distances, 2), p), {3});
}

}  // namespace opsmith
