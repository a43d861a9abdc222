#include "op/matmul.h"
#include "op/_linear.h"
#include "op/addmm.h"
#include "op/baddbmm.h"
#include "op/bmm.h"
#include "op/dot.h"
#include "op/expand.h"
#include "op/flatten.h"
#include "op/linear.h"
#include "op/mm.h"
#include "op/mv.h"
#include "op/outer.h"
#include "op/reshape.h"
#include "op/squeeze.h"
#include "op/t.h"
#include "op/transpose.h"
#include "op/unsqueeze.h"
#include "op/view.h"
#include "ops/matmul.h"
#include "ops/operators.h"

namespace opsmith {

namespace {

DType product_dtype(TensorList tensors) {
  const DType dtype = same_dtype(tensors);
  if (dtype == DType::Bool) unsupported(dtype);
  return dtype;
}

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

}  // namespace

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
