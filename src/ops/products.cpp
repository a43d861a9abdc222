// Products beyond those of two matrices. einsum has a file of its own.
#include "op/_bilinear.h"
#include "op/_bilinear_weight.h"
#include "op/add.h"
#include "op/bilinear.h"
#include "op/cat.h"
#include "op/contiguous.h"
#include "op/cross.h"
#include "op/einsum.h"
#include "op/inner.h"
#include "op/kron.h"
#include "op/linalg_cross.h"
#include "op/linalg_multi_dot.h"
#include "op/linalg_vecdot.h"
#include "op/mm.h"
#include "op/movedim.h"
#include "op/reshape.h"
#include "op/split.h"
#include "op/squeeze.h"
#include "op/sum.h"
#include "op/tensordot.h"
#include "op/unsqueeze.h"
#include "op/view.h"
#include "op/zeros.h"
#include "ops/matmul.h"
#include "ops/operators.h"

namespace opsmith {

namespace {

// The cheapest way to bracket a chain of matrices, by dynamic programming over its runs.
class Chain {
 public:
  explicit Chain(TensorList matrices)
      : matrices_(matrices), runs_(checked_mul(matrices.size(), matrices.size())) {
    for (int64_t first = matrices.size() - 1; first >= 0; --first) {
      for (int64_t last = first + 1; last < matrices.size(); ++last) {
        const double area = 1.0 * matrices[first].size(0) * matrices[last].size(1);
        for (int64_t cut = first; cut < last; ++cut) {
          const double cost =
              run(first, cut).cost + run(cut + 1, last).cost + area * matrices[cut].size(1);
          if (cut == first || cost <= run(first, last).cost) run(first, last) = {cost, cut};
        }
      }
    }
  }

  Tensor multiply(int64_t first, int64_t last) {
    if (first == last) return widen(matrices_[first]);
    const int64_t cut = run(first, last).cut;
    return mm(multiply(first, cut), multiply(cut + 1, last));
  }

 private:
  struct Run {
    double cost = 0;
    int64_t cut = 0;  // The last matrix of its left factor.
  };
  Run& run(int64_t first, int64_t last) { return runs_[first * matrices_.size() + last]; }

  TensorList matrices_;
  std::vector<Run> runs_;
};

// einsum holds the product of the two smallest feature counts for each row. This many rows keep
// that to about a million elements, but still make a matrix product worth the name.
int64_t rows_at_once(IntList features) {
  const double a = features[0], b = features[1], c = features[2];
  return std::max(64.0, 0x1p20 / (1 + std::min(std::min(a * b, a * c), b * c)));
}

void check_rows(TensorList matrices) {
  for (const Tensor& matrix : matrices)
    OPSMITH_CHECK(matrix.dim() == 2 && matrix.size(0) == matrices[0].size(0),
                  "expected matrices with equally many rows, got shapes ", matrices[0].sizes(),
                  " and ", matrix.sizes());
}

}  // namespace

Tensor tensordot_composite(const Tensor& self, const Tensor& other, IntList dims_self,
                           IntList dims_other) {
  OPSMITH_CHECK(dims_self.size() == dims_other.size(), "dims ", dims_self, " and ", dims_other,
                " differ in length");
  const DType dtype = product_dtype({self, other});
  const int64_t count = dims_self.size();
  for (int64_t i = 0; i < count; ++i) {
    const int64_t a = self.size(dims_self[i]), b = other.size(dims_other[i]);
    OPSMITH_CHECK(a == b || a == 1 || b == 1, "dims ", dims_self, " of shape ", self.sizes(),
                  " do not match dims ", dims_other, " of shape ", other.sizes());
  }
  // Both become [summed, kept of self, kept of other].
  Dims summed;
  for (int64_t d = 0; d < count; ++d) summed.push_back(d);
  const Tensor left = movedim(self, dims_self, summed), right = movedim(other, dims_other, summed);
  Dims left_sizes(left.sizes()), right_sizes(right.sizes().first(count));
  left_sizes.resize(self.dim() + other.dim() - count, 1);
  right_sizes.resize(self.dim(), 1);
  right_sizes.append(right.sizes().from(count));
  const Tensor result = contract(view(widen(left), left_sizes), view(widen(right), right_sizes),
                                 dim_mask(summed, self.dim()));
  return cast(contiguous(squeeze(result, summed)), dtype);
}

Tensor inner_composite(const Tensor& self, const Tensor& other) {
  if (self.dim() == 0 || other.dim() == 0) return self * other;
  OPSMITH_CHECK(self.size(-1) == other.size(-1), "the last sizes must match, got shapes ",
                self.sizes(), " and ", other.sizes());
  return tensordot(self, other, {-1}, {-1});
}

Tensor kron_composite(const Tensor& self, const Tensor& other) {
  // Each dim of the result is split into the blocks and the places within one.
  Dims blocks, places, sizes;
  for (int64_t d = -std::max(self.dim(), other.dim()); d < 0; ++d) {
    const int64_t a = -d <= self.dim() ? self.size(d) : 1,
                  b = -d <= other.dim() ? other.size(d) : 1;
    blocks.append({a, 1});
    places.append({1, b});
    sizes.push_back(checked_mul(a, b));
  }
  return reshape(view(contiguous(self), blocks) * view(contiguous(other), places), sizes);
}

Tensor linalg_vecdot_composite(const Tensor& x, const Tensor& y, int64_t dim) {
  const DType dtype = same_dtype({x, y});
  OPSMITH_CHECK(is_floating(dtype), "expected floating-point tensors, got ", dtype);
  const Dims sizes = broadcast_sizes(x.sizes(), y.sizes());
  dim = wrap_dim(dim, sizes.size());
  if (sizes.empty()) return x * y;
  // A batch of short products of vectors is faster elementwise.
  if (x.sizes() == y.sizes() && (sizes[dim] < 32 || x.stride(dim) != 1 || y.stride(dim) != 1))
    return cast(sum(widen(x) * widen(y), {dim}), dtype);
  const auto aligned = [&](const Tensor& operand) {
    Dims shape(sizes.size() - operand.dim(), 1);
    shape.append(operand.sizes());
    return view(widen(operand), shape);
  };
  return cast(contiguous(squeeze(contract(aligned(x), aligned(y), uint64_t{1} << dim), dim)),
              dtype);
}

Tensor linalg_multi_dot_composite(TensorList tensors) {
  const int64_t last = tensors.size() - 1;
  OPSMITH_CHECK(last >= 1, "expected at least 2 tensors, got ", tensors.size());
  const DType dtype = same_dtype(tensors);
  TensorVector matrices;
  for (int64_t i = 0; i <= last; ++i) {
    const Tensor& x = tensors[i];
    OPSMITH_CHECK(x.dim() == 2 || (x.dim() == 1 && (i == 0 || i == last)),
                  "expected matrices, or vectors at the ends, got shape ", x.sizes(),
                  " at position ", i);
    OPSMITH_CHECK(i == 0 || tensors[i - 1].size(-1) == x.size(0),
                  "inner sizes must match, got shapes ", tensors[i - 1].sizes(),
                  " and, at position ", i, ", ", x.sizes());
    matrices.push_back(x.dim() == 2 ? x : unsqueeze(x, i > 0));
  }
  Dims sizes(tensors[0].sizes().first(tensors[0].dim() - 1));
  sizes.append(tensors[last].sizes().from(1));
  return view(cast(Chain(matrices).multiply(0, last), dtype), sizes);
}

TensorSpec linalg_cross_shape(const Tensor& self, const Tensor& other, int64_t dim) {
  OPSMITH_CHECK(self.dim() == other.dim() && self.size(dim) == 3 && other.size(dim) == 3,
                "expected tensors of one rank with size 3 in dimension ", dim, ", got shapes ",
                self.sizes(), " and ", other.sizes());
  const DType dtype = product_dtype({self, other});
  return {broadcast_sizes(self.sizes(), other.sizes()), dtype};
}

Tensor cross_composite(const Tensor& self, const Tensor& other, std::optional<int64_t> dim) {
  for (int64_t d = 0; !dim && d < self.dim(); ++d)
    if (self.size(d) == 3) dim = d;
  OPSMITH_CHECK(dim, "no dimension of shape ", self.sizes(), " has size 3");
  return linalg_cross(self, other, *dim);
}

Tensor bilinear_composite(const Tensor& input1, const Tensor& input2, const Tensor& weight,
                          const Tensor& bias) {
  const int64_t rank = input1.dim();
  OPSMITH_CHECK(rank > 0 && input2.dim() == rank && weight.dim() == 3 &&
                    input1.sizes().first(rank - 1) == input2.sizes().first(rank - 1) &&
                    input1.size(-1) == weight.size(1) && input2.size(-1) == weight.size(2),
                "expected shapes [*, in1], [*, in2] and [out, in1, in2], got ", input1.sizes(),
                ", ", input2.sizes(), " and ", weight.sizes());
  OPSMITH_CHECK(!bias.defined() || bias.sizes() == weight.sizes().first(1),
                "expected a bias of shape ", weight.sizes().first(1), ", got ", bias.sizes());
  const DType dtype = same_dtype({input1, input2, weight, bias});
  Dims sizes(input1.sizes().first(rank - 1));
  const int64_t rows = product(sizes);
  sizes.push_back(weight.size(0));
  const auto as_rows = [&](const Tensor& x) { return reshape(widen(x), {rows, x.size(-1)}); };
  const Tensor result = view(_bilinear(as_rows(input1), as_rows(input2), widen(weight)), sizes);
  return cast(bias.defined() ? result + bias : result, dtype);
}

Tensor _bilinear_composite(const Tensor& input1, const Tensor& input2, const Tensor& weight) {
  check_rows({input1, input2});
  OPSMITH_CHECK(weight.dim() == 3, "expected a weight of 3 dimensions, got shape ", weight.sizes());
  const int64_t rows = rows_at_once(weight.sizes());
  const TensorVector left = split(input1, rows), right = split(input2, rows);
  TensorVector parts;
  for (size_t i = 0; i < left.size(); ++i)
    parts.push_back(einsum("bi,bj,oij->bo", {left[i], right[i], weight}));
  return cat(parts);
}

Tensor _bilinear_weight_composite(const Tensor& grad_output, const Tensor& input1,
                                  const Tensor& input2) {
  check_rows({grad_output, input1, input2});
  const Dims sizes{grad_output.size(1), input1.size(1), input2.size(1)};
  const int64_t rows = rows_at_once(sizes);
  const TensorVector grads = split(grad_output, rows), left = split(input1, rows),
                     right = split(input2, rows);
  Tensor total = zeros(sizes, grad_output.options());
  for (size_t i = 0; i < grads.size(); ++i)
    add_(total, einsum("bo,bi,bj->oij", {grads[i], left[i], right[i]}));
  return total;
}

}  // namespace opsmith
