#include "op/matmul.h"
#include "op/_linear.h"
#include "op/addbmm.h"
#include "op/addmm.h"
#include "op/addmv.h"
#include "op/addr.h"
#include "op/baddbmm.h"
#include "op/bmm.h"
#include "op/contiguous.h"
#include "op/dot.h"
#include "op/expand.h"
#include "op/flatten.h"
#include "op/linear.h"
#include "op/mm.h"
#include "op/mv.h"
#include "op/outer.h"
#include "op/permute.h"
#include "op/reshape.h"
#include "op/squeeze.h"
#include "op/sum.h"
#include "op/t.h"
#include "op/transpose.h"
#include "op/unsqueeze.h"
#include "op/vdot.h"
#include "op/view.h"
#include "ops/matmul.h"
#include "ops/operators.h"
#include "ops/view.h"

namespace opsmith {

namespace {

TensorSpec with_addend(TensorSpec product, const Tensor& addend) {
  OPSMITH_CHECK(broadcasts_to(addend.sizes(), product.sizes), "shape ", addend.sizes(),
                " does not broadcast to the product's shape ", product.sizes);
  OPSMITH_CHECK(addend.dtype() == product.dtype, "expected tensors of one dtype, got ",
                addend.dtype(), " and ", product.dtype);
  return product;
}

Dims joined(IntList leading, IntList trailing) {
  Dims sizes(leading);
  sizes.append(trailing);
  return sizes;
}

// All but the last `count` dims.
IntList leading(const Tensor& tensor, int64_t count) {
  return tensor.sizes().first(tensor.dim() - count);
}

bool is_column_major(const Geometry& matrix) {
  return matrix.strides[0] == 1 && matrix.strides[1] > 1;
}

// The operand as a batch of matrices, each of whose three dims is a group of the operand's.
Tensor grouped(const Tensor& operand, IntList batch, IntList rows, IntList columns) {
  Dims order, sizes;
  for (const IntList group : {batch, rows, columns}) {
    order.append(group);
    sizes.push_back(1);
    for (const int64_t d : group) sizes.back() *= operand.size(d);
  }
  // Dims in no group have size 1.
  const uint64_t listed = dim_mask(order, operand.dim());
  for (int64_t d = 0; d < operand.dim(); ++d)
    if (!(listed >> d & 1)) order.push_back(d);
  return reshape(permute(operand, order), sizes);
}

// Batches times batches, where broadcast dims join the rows or columns instead of being expanded.
Tensor folded_product(const Tensor& self, const Tensor& other, IntList sizes) {
  const auto aligned = [&](const Tensor& operand, int64_t gap) {
    const Dims ones(sizes.size() - operand.dim(), 1);
    return unsqueeze(view(operand, joined(ones, operand.sizes())), gap);
  };
  // [*, m, k, 1] by [*, 1, k, n]
  const Tensor result = contract(aligned(self, -1), aligned(other, -3), 1ull << (sizes.size() - 1));
  return contiguous(view(result, sizes));
}

}  // namespace

DType product_dtype(TensorList tensors) {
  const DType dtype = same_dtype(tensors);
  if (dtype == DType::Bool) unsupported(dtype);
  return dtype;
}

Tensor contract(Tensor left, Tensor right, uint64_t summed) {
  Dims batch, rows, inner, columns, left_sums, right_sums, unit;
  for (int64_t d = 0; d < left.dim(); ++d) {
    const bool in_left = left.size(d) != 1, in_right = right.size(d) != 1, sums = summed >> d & 1;
    Dims& role = in_left && in_right ? (sums ? inner : batch)
                 : in_left           ? (sums ? left_sums : rows)
                 : in_right          ? (sums ? right_sums : columns)
                                     : unit;
    role.push_back(d);
  }
  const bool alike = left.dtype() == right.dtype();
  if (!left_sums.empty()) left = sum(left, left_sums, true);
  if (!right_sums.empty()) right = sum(right, right_sums, true);
  if (inner.empty()) return left * right;
  if (alike && left.dtype() != right.dtype())  // Summing widened the integers of one.
    left = cast(left, DType::Int64), right = cast(right, DType::Int64);
  const Tensor a = grouped(left, batch, rows, inner), b = grouped(right, batch, inner, columns);
  const Tensor result = batch.empty() ? mm(squeeze(a, 0), squeeze(b, 0)) : bmm(a, b);
  Dims order = joined(joined(batch, rows), columns), sizes;
  for (const int64_t d : order) sizes.push_back(left.size(d) == 1 ? right.size(d) : left.size(d));
  for (const Dims& group : {inner, left_sums, right_sums, unit}) order.append(group);
  sizes.resize(order.size(), 1);
  return permute(view(result, sizes), inverse_permutation(order));
}

Tensor left_gradient(const Tensor& grad, const Geometry& left, const Tensor& right) {
  return is_column_major(left) ? t(mm(right, t(grad))) : mm(grad, t(right));
}

Tensor right_gradient(const Tensor& grad, const Tensor& left, const Geometry& right) {
  return is_column_major(right) ? t(mm(t(grad), left)) : mm(t(left), grad);
}

TensorSpec mm_shape(const Tensor& self, const Tensor& mat2) {
  OPSMITH_CHECK(self.dim() == 2 && mat2.dim() == 2, "expected two matrices, got shapes ",
                self.sizes(), " and ", mat2.sizes(), "; use matmul for vectors and batches");
  OPSMITH_CHECK(self.size(1) == mat2.size(0), "inner sizes must match, got shapes ", self.sizes(),
                " and ", mat2.sizes());
  return {{self.size(0), mat2.size(1)}, product_dtype({self, mat2})};
}

TensorSpec bmm_shape(const Tensor& self, const Tensor& mat2) {
  OPSMITH_CHECK(self.dim() == 3 && mat2.dim() == 3 && self.size(0) == mat2.size(0) &&
                    self.size(2) == mat2.size(1),
                "expected shapes [b, m, k] and [b, k, n], got ", self.sizes(), " and ",
                mat2.sizes());
  return {{self.size(0), self.size(1), mat2.size(2)}, product_dtype({self, mat2})};
}

TensorSpec addmm_shape(const Tensor& self, const Tensor& mat1, const Tensor& mat2, const Scalar&,
                       const Scalar&) {
  return with_addend(mm_shape(mat1, mat2), self);
}

TensorSpec baddbmm_shape(const Tensor& self, const Tensor& batch1, const Tensor& batch2,
                         const Scalar&, const Scalar&) {
  return with_addend(bmm_shape(batch1, batch2), self);
}

Tensor addbmm_composite(const Tensor& self, const Tensor& batch1, const Tensor& batch2,
                        const Scalar& beta, const Scalar& alpha) {
  bmm_shape(batch1, batch2);
  // Summing over the batch only lengthens the inner dim.
  return addmm(self, flatten(transpose(batch1, 0, 1), 1, 2), flatten(batch2, 0, 1), beta, alpha);
}

Tensor addmv_composite(const Tensor& self, const Tensor& mat, const Tensor& vec, const Scalar& beta,
                       const Scalar& alpha) {
  OPSMITH_CHECK(mat.dim() == 2 && vec.dim() == 1 && mat.size(1) == vec.size(0) &&
                    broadcasts_to(self.sizes(), {mat.size(0)}),
                "expected shapes [m], [m, k] and [k], got ", self.sizes(), ", ", mat.sizes(),
                " and ", vec.sizes());
  return squeeze(addmm(unsqueeze(self, -1), mat, unsqueeze(vec, 1), beta, alpha), 1);
}

Tensor addr_composite(const Tensor& self, const Tensor& vec1, const Tensor& vec2,
                      const Scalar& beta, const Scalar& alpha) {
  OPSMITH_CHECK(vec1.dim() == 1 && vec2.dim() == 1 &&
                    broadcasts_to(self.sizes(), {vec1.size(0), vec2.size(0)}),
                "expected shapes [m, n], [m] and [n], got ", self.sizes(), ", ", vec1.sizes(),
                " and ", vec2.sizes());
  const DType dtype = promote_types(self.dtype(), promote_types(vec1.dtype(), vec2.dtype()));
  for (const Scalar& factor : {beta, alpha})
    OPSMITH_CHECK(factor.is_floating() ? is_floating(dtype)
                                       : factor.dtype() != DType::Bool || dtype == DType::Bool,
                  "a ", factor.dtype(), " factor, ", factor, ", does not suit ", dtype, " tensors");
  const Tensor column = unsqueeze(cast(vec1, dtype), 1), row = unsqueeze(cast(vec2, dtype), 0);
  if (dtype != DType::Bool) return addmm(cast(self, dtype), column, row, beta, alpha);
  return (self * beta.to<bool>()) | (column * alpha.to<bool>() & row);
}

Tensor mv_composite(const Tensor& self, const Tensor& vec) {
  OPSMITH_CHECK(self.dim() == 2 && vec.dim() == 1, "expected a matrix and a vector, got shapes ",
                self.sizes(), " and ", vec.sizes());
  return matmul(self, vec);
}

Tensor dot_composite(const Tensor& self, const Tensor& tensor) {
  OPSMITH_CHECK(self.dim() == 1 && tensor.dim() == 1, "expected two vectors, got shapes ",
                self.sizes(), " and ", tensor.sizes());
  return matmul(self, tensor);
}

Tensor vdot_composite(const Tensor& self, const Tensor& other) { return dot(self, other); }

Tensor outer_composite(const Tensor& self, const Tensor& vec2) {
  OPSMITH_CHECK(self.dim() == 1 && vec2.dim() == 1, "expected two vectors, got shapes ",
                self.sizes(), " and ", vec2.sizes());
  return unsqueeze(self, 1) * vec2;
}

Tensor matmul_composite(const Tensor& self, const Tensor& other) {
  if (self.dim() == 2 && other.dim() == 2) return mm(self, other);
  OPSMITH_CHECK(
      self.dim() > 0 && other.dim() > 0 && self.size(-1) == other.size(other.dim() > 1 ? -2 : 0),
      "inner sizes must match, got shapes ", self.sizes(), " and ", other.sizes());
  if (other.dim() == 1) return squeeze(matmul(self, unsqueeze(other, 1)), -1);
  if (self.dim() == 1) return squeeze(matmul(unsqueeze(self, 0), other), -2);
  const int64_t m = self.size(-2), k = self.size(-1), n = other.size(-1);
  // A batch times one matrix is one tall product.
  if (other.dim() == 2) return view(mm(flatten(self, 0, -2), other), joined(leading(self, 1), {n}));
  const Dims batch = broadcast_sizes(leading(self, 2), leading(other, 2));
  // An expanded operand may be copied, and its gradient is as large as it.
  const double count = checked_numel(batch);
  if (count * k * m + count * k * n > 2 * (count * m * n + self.numel() + other.numel()) && k > 1)
    return folded_product(self, other, joined(batch, {m, n}));
  const auto as_batch = [&](const Tensor& operand, int64_t rows, int64_t columns) {
    return reshape(expand(operand, joined(batch, {rows, columns})),
                   {checked_numel(batch), rows, columns});
  };
  return view(bmm(as_batch(self, m, k), as_batch(other, k, n)), joined(batch, {m, n}));
}

Tensor linear_composite(const Tensor& input, const Tensor& weight, const Tensor& bias) {
  OPSMITH_CHECK(input.dim() > 0 && (weight.dim() == 1 || weight.dim() == 2) &&
                    input.size(-1) == weight.size(-1),
                "expected shapes [*, in] and [out, in], got input ", input.sizes(), " and weight ",
                weight.sizes());
  if (weight.dim() == 1 || (bias.defined() && bias.dim() > 1)) {
    const Tensor product = matmul(input, t(weight));
    return bias.defined() ? product + bias : product;
  }
  if (input.dim() == 2) return _linear(input, weight, bias);
  const Tensor rows = reshape(input, {product(leading(input, 1)), input.size(-1)});
  return view(_linear(rows, weight, bias), joined(leading(input, 1), {weight.size(0)}));
}

TensorSpec _linear_shape(const Tensor& input, const Tensor& weight, const Tensor& bias) {
  OPSMITH_CHECK(input.dim() == 2 && weight.dim() == 2 && input.size(1) == weight.size(1),
                "expected shapes [n, in] and [out, in], got ", input.sizes(), " and ",
                weight.sizes());
  const TensorSpec result{{input.size(0), weight.size(0)}, product_dtype({input, weight})};
  return bias.defined() ? with_addend(result, bias) : result;
}

}  // namespace opsmith
