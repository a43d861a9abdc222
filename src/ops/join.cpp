#include "ops/join.h"
#include "op/cat.h"
#include "op/chunk.h"
#include "op/select.h"
#include "op/slice.h"
#include "op/split.h"
#include "op/split_with_sizes.h"
#include "op/stack.h"
#include "op/unbind.h"
#include "op/unsqueeze.h"
#include "op/zeros.h"

namespace opsmith {

namespace {

int64_t size_to_split(const Tensor& self, int64_t dim) {
  OPSMITH_CHECK(self.dim() > 0, "a 0-dim tensor cannot be split");
  return self.size(dim);
}

}  // namespace

TensorSpec cat_shape(TensorList tensors, int64_t dim) {
  OPSMITH_CHECK_AS(Value, !tensors.empty(), "expected at least one tensor");
  TensorSpec result{{0}, DType::Undefined};
  const Tensor* first = nullptr;
  for (const Tensor& tensor : tensors) {
    OPSMITH_CHECK(tensor.dim() > 0, "the 0-dim tensor at position ", &tensor - tensors.data(),
                  " cannot be concatenated; use stack");
    result.dtype = promote_types(result.dtype, tensor.dtype());
    if (is_empty_vector(tensor)) continue;
    if (!first) {
      first = &tensor;
      dim = wrap_dim(dim, tensor.dim());
      result.sizes = tensor.sizes();
      continue;
    }
    bool fits = tensor.dim() == first->dim();
    for (int64_t d = 0; fits && d < tensor.dim(); ++d)
      fits = d == dim || tensor.size(d) == first->size(d);
    OPSMITH_CHECK(fits, "shapes must match except in dimension ", dim, ", got ", first->sizes(),
                  " and, at position ", &tensor - tensors.data(), ", ", tensor.sizes());
    result.sizes[dim] = checked_add(result.sizes[dim], tensor.size(dim));
  }
  return result;
}

TensorVector cat_gradient(const Tensor& grad, TensorList tensors, int64_t dim) {
  TensorVector grads;
  int64_t start = 0;
  for (const Tensor& tensor : tensors) {
    const int64_t end = start + (is_empty_vector(tensor) ? 0 : tensor.size(dim));
    grads.push_back(is_empty_vector(tensor) ? zeros({0}, grad.options())
                                            : slice(grad, dim, start, end, 1));
    start = end;
  }
  return grads;
}

Tensor stack_composite(TensorList tensors, int64_t dim) {
  OPSMITH_CHECK(!tensors.empty(), "expected at least one tensor");
  TensorVector parts;
  for (const Tensor& tensor : tensors) {
    OPSMITH_CHECK(tensor.sizes() == tensors[0].sizes(), "shapes must be equal, got ",
                  tensors[0].sizes(), " and, at position ", parts.size(), ", ", tensor.sizes());
    parts.push_back(unsqueeze(tensor, dim));
  }
  return cat(parts, dim);
}

TensorVector split_composite(const Tensor& self, int64_t split_size, int64_t dim) {
  const int64_t size = size_to_split(self, dim);
  OPSMITH_CHECK(split_size > 0 || (split_size == 0 && size == 0),
                "split_size must be positive, got ", split_size);
  Dims sizes(size ? size / split_size : 0, split_size);
  if (size == 0 || size % split_size) sizes.push_back(size ? size % split_size : 0);
  return split_with_sizes(self, sizes, dim);
}

TensorVector split_composite(const Tensor& self, IntList split_size, int64_t dim) {
  return split_with_sizes(self, split_size, dim);
}

TensorVector split_with_sizes_composite(const Tensor& self, IntList split_sizes, int64_t dim) {
  const int64_t size = size_to_split(self, dim);
  TensorVector parts;
  int64_t start = 0;
  for (const int64_t length : split_sizes) {
    OPSMITH_CHECK(length >= 0, "negative size in ", split_sizes);
    parts.push_back(slice(self, dim, start, checked_add(start, length), 1));
    start += length;
  }
  OPSMITH_CHECK(start == size, "sizes ", split_sizes, " must add up to ", size,
                ", the size of dimension ", dim);
  return parts;
}

TensorVector chunk_composite(const Tensor& self, int64_t chunks, int64_t dim) {
  const int64_t size = size_to_split(self, dim);
  OPSMITH_CHECK(chunks > 0, "chunks must be positive, got ", chunks);
  return size ? split(self, (size - 1) / chunks + 1, dim)
              : split_with_sizes(self, Dims(chunks, 0), dim);
}

TensorVector unbind_composite(const Tensor& self, int64_t dim) {
  TensorVector parts(self.size(dim));
  for (int64_t index = 0; index < self.size(dim); ++index) parts[index] = select(self, dim, index);
  return parts;
}

}  // namespace opsmith
