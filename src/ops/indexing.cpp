#include "ops/indexing.h"
#include "op/_index.h"
#include "op/_index_put.h"
#include "op/index.h"
#include "op/index_put.h"
#include "op/index_put_.h"
#include "op/nonzero.h"
#include "op/unbind.h"

namespace opsmith {

namespace {

// Turns masks into one int64 tensor per dim that they cover.
TensorVector integer_indices(const Tensor& self, TensorList indices) {
  TensorVector result;
  for (const Tensor& index : indices) {
    if (!index.defined() || !is_mask(index)) {
      OPSMITH_CHECK_AS(Index, !index.defined() || is_integer(index.dtype()),
                       "tensors used as indices must be integers or bools, got ", index.dtype());
      result.push_back(cast(index, DType::Int64));
      continue;
    }
    const int64_t first = result.size();
    OPSMITH_CHECK_AS(Index,
                     index.dim() > 0 && first + index.dim() <= self.dim() &&
                         index.sizes() == self.sizes().from(first).first(index.dim()),
                     "a mask of shape ", index.sizes(), " does not match shape ", self.sizes(),
                     " from dimension ", first);
    for (Tensor& column : unbind(nonzero(index), 1)) result.push_back(std::move(column));
  }
  return result;
}

}  // namespace

IndexLayout::IndexLayout(const Tensor& self, TensorList indices) : position(-1) {
  OPSMITH_CHECK_AS(Index, indices.size() <= self.dim(), "too many indices for a tensor of shape ",
                   self.sizes());
  bool adjacent = true;
  for (int64_t d = 0; d < self.dim(); ++d) {
    if (d >= indices.size() || !indices[d].defined()) {
      kept.push_back(d);
      continue;
    }
    OPSMITH_CHECK_AS(Index, indices[d].dtype() == DType::Int64, "expected int64 indices, got ",
                     indices[d].dtype());
    try {
      picked = broadcast_sizes(picked, indices[d].sizes());
    } catch (const Error& error) {
      OPSMITH_FAIL(Index, "the index tensors' ", error.what());
    }
    if (position < 0) position = kept.size();
    adjacent &= position == kept.size();
  }
  OPSMITH_CHECK_AS(Index, position >= 0, "expected at least one index tensor");
  if (!adjacent) position = 0;
  for (int64_t i = 0; i <= kept.size(); ++i) {
    if (i == position) sizes.append(picked);
    if (i < kept.size()) sizes.push_back(self.size(kept[i]));
  }
}

Tensor index_composite(const Tensor& self, TensorList indices) {
  return _index(self, integer_indices(self, indices));
}

TensorSpec _index_shape(const Tensor& self, TensorList indices) {
  return {IndexLayout(self, indices).sizes, self.dtype()};
}

Tensor index_put_composite(const Tensor& self, TensorList indices, const Tensor& values,
                           bool accumulate) {
  return _index_put(self, integer_indices(self, indices), values, accumulate);
}

Tensor index_put__composite(const Tensor& self, TensorList indices, const Tensor& values,
                            bool accumulate) {
  return _index_put_(self, integer_indices(self, indices), values, accumulate);
}

void _index_put_check(const Tensor& self, TensorList indices, const Tensor& values, bool) {
  const IndexLayout layout(self, indices);
  same_dtype({self, values});
  OPSMITH_CHECK(broadcasts_to(values.sizes(), layout.sizes), "values of shape ", values.sizes(),
                " do not broadcast to the indexed shape ", layout.sizes);
  OPSMITH_CHECK_AS(Index, self.numel() > 0 || checked_numel(layout.sizes) == 0,
                   "every index is out of bounds for shape ", self.sizes());
}

}  // namespace opsmith
