// Triangles and diagonals of matrices.

#include "ops/triangle.h"
#include "op/block_diag.h"
#include "op/clone.h"
#include "op/diag.h"
#include "op/diag_embed.h"
#include "op/diagflat.h"
#include "op/diagonal.h"
#include "op/diagonal_backward.h"
#include "op/flatten.h"
#include "op/linalg_diagonal.h"
#include "op/narrow.h"
#include "op/sum.h"
#include "op/trace.h"
#include "op/tril.h"
#include "op/tril_indices.h"
#include "op/triu.h"
#include "op/triu_indices.h"
#include "op/view.h"
#include "op/zeros.h"
#include "ops/transfer.h"

namespace opsmith {

namespace {

// The elements on and below the diagonal `offset`, in a type that cannot overflow.
__int128 count_lower(__int128 rows, __int128 columns, __int128 offset) {
  // min(1, columns) + ... + min(n, columns)
  const auto ramp = [&](__int128 n) {
    const __int128 rising = std::min(n, columns);
    return n > 0 ? rising * (rising + 1) / 2 + (n - rising) * columns : 0;
  };
  offset = std::min(offset, columns);
  return ramp(rows + offset) - ramp(offset);
}

TensorSpec indices_shape(int64_t row, int64_t col, int64_t offset, bool lower,
                         const Options& options) {
  OPSMITH_CHECK(row >= 0 && col >= 0, "sizes must not be negative, got ", row, " and ", col);
  const DType dtype = options.dtype.value_or(DType::Int64);
  if (dtype != DType::Int64 && dtype != DType::Int32) unsupported(dtype);
  const __int128 count =
      lower ? count_lower(row, col, offset) : count_lower(col, row, -static_cast<__int128>(offset));
  OPSMITH_CHECK(count <= INT64_MAX, "the number of indices of ", row, " by ", col, " overflows");
  Scalar(std::max(row, col) - 1).check_fits(dtype);
  return {{2, static_cast<int64_t>(count)}, dtype};
}

int64_t block_rows(const Tensor& block) { return block.dim() == 2 ? block.size(0) : 1; }
int64_t block_columns(const Tensor& block) { return block.dim() ? block.size(-1) : 1; }

// The view of `whole` at each block, in that block's own shape.
TensorVector blocks_of(const Tensor& whole, TensorList blocks) {
  TensorVector parts;
  int64_t top = 0, left = 0;
  for (const Tensor& block : blocks) {
    const int64_t rows = block_rows(block), columns = block_columns(block);
    parts.push_back(view(narrow(narrow(whole, 0, top, rows), 1, left, columns), block.sizes()));
    top += rows;
    left += columns;
  }
  return parts;
}

}  // namespace

TensorSpec tril_shape(const Tensor& self, int64_t) {
  OPSMITH_CHECK(self.dim() >= 2, "expected at least 2 dimensions, got shape ", self.sizes());
  return {self.sizes(), self.dtype()};
}
TensorSpec triu_shape(const Tensor& self, int64_t diagonal) { return tril_shape(self, diagonal); }

TensorSpec tril_indices_shape(int64_t row, int64_t col, int64_t offset, const Options& options) {
  return indices_shape(row, col, offset, true, options);
}
TensorSpec triu_indices_shape(int64_t row, int64_t col, int64_t offset, const Options& options) {
  return indices_shape(row, col, offset, false, options);
}

Tensor linalg_diagonal_composite(const Tensor& A, int64_t offset, int64_t dim1, int64_t dim2) {
  return diagonal(A, offset, dim1, dim2);
}

Tensor diag_embed_composite(const Tensor& self, int64_t offset, int64_t dim1, int64_t dim2) {
  const int64_t side = checked_add(self.size(-1), checked_mul(offset, offset < 0 ? -1 : 1));
  const int64_t a = wrap_dim(dim1, self.dim() + 1), b = wrap_dim(dim2, self.dim() + 1);
  OPSMITH_CHECK(a != b, "dim1 ", dim1, " and dim2 ", dim2, " are the same dimension");
  Dims sizes(self.sizes().first(self.dim() - 1));
  sizes.insert(std::min(a, b), side);
  sizes.insert(std::max(a, b), side);
  return diagonal_backward(self, sizes, offset, a, b);
}

Tensor diag_composite(const Tensor& self, int64_t offset) {
  OPSMITH_CHECK(self.dim() == 1 || self.dim() == 2, "expected a vector or a matrix, got shape ",
                self.sizes());
  return self.dim() == 1 ? diag_embed(self, offset) : clone(diagonal(self, offset));
}

Tensor diagflat_composite(const Tensor& self, int64_t offset) {
  return diag_embed(flatten(self), offset);
}

Tensor trace_composite(const Tensor& self) {
  OPSMITH_CHECK(self.dim() == 2, "expected a matrix, got shape ", self.sizes());
  if (self.dtype() == DType::Bool) unsupported(self.dtype());
  return sum(diagonal(self));
}

Tensor block_diag_composite(TensorList tensors) {
  if (tensors.empty()) return zeros({1, 0});
  int64_t rows = 0, columns = 0;
  DType dtype = DType::Undefined;
  for (const Tensor& block : tensors) {
    OPSMITH_CHECK(block.dim() <= 2, "expected at most 2 dimensions, got shape ", block.sizes(),
                  " at position ", &block - tensors.data());
    OPSMITH_CHECK(block.device() == tensors[0].device(), "expected all tensors on one device, got ",
                  tensors[0].device(), " and ", block.device());
    rows = checked_add(rows, block_rows(block));
    columns = checked_add(columns, block_columns(block));
    dtype = promote_types(dtype, block.dtype());
  }
  Tensor result = zeros({rows, columns}, {dtype, tensors[0].device()});
  const TensorVector parts = blocks_of(result, tensors);
  for (int64_t i = 0; i < tensors.size(); ++i) transfer(parts[i], tensors[i]);
  return result;
}

TensorVector block_diag_gradient(const Tensor& grad, TensorList tensors) {
  return blocks_of(grad, tensors);
}

}  // namespace opsmith
