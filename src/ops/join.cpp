#include "ops/join.h"
#include "op/atleast_1d.h"
#include "op/atleast_2d.h"
#include "op/atleast_3d.h"
#include "op/cartesian_prod.h"
#include "op/cat.h"
#include "op/chunk.h"
#include "op/column_stack.h"
#include "op/contiguous.h"
#include "op/dsplit.h"
#include "op/dstack.h"
#include "op/flatten.h"
#include "op/hsplit.h"
#include "op/hstack.h"
#include "op/meshgrid.h"
#include "op/select.h"
#include "op/slice.h"
#include "op/split.h"
#include "op/split_with_sizes.h"
#include "op/stack.h"
#include "op/tensor_split.h"
#include "op/unbind.h"
#include "op/unsqueeze.h"
#include "op/view.h"
#include "op/vsplit.h"
#include "op/vstack.h"
#include "op/zeros.h"

namespace opsmith {

namespace {

int64_t size_to_split(const Tensor& self, int64_t dim) {
  OPSMITH_CHECK(self.dim() > 0, "a 0-dim tensor cannot be split");
  return self.size(dim);
}

// Each part costs a few hundred bytes even if it is empty, and those are allocated one by one: the
// system would end the process before any allocation failed.
int64_t checked_parts(int64_t count) {
  constexpr int64_t kMostParts = int64_t{1} << 27;
  OPSMITH_CHECK(count <= kMostParts, "a tensor splits into at most ", kMostParts, " parts, got ",
                count);
  return count;
}

const Tensor& with_rank(const Tensor& self, int64_t least) {
  OPSMITH_CHECK(self.dim() >= least, "expected at least ", least, " dimensions, got shape ",
                self.sizes());
  return self;
}

TensorVector split_equally(const Tensor& self, int64_t sections, int64_t dim) {
  OPSMITH_CHECK(sections > 0 && self.size(dim) % sections == 0, "dimension ", dim, " of shape ",
                self.sizes(), " is not divisible into ", sections, " sections");
  return tensor_split(self, sections, dim);
}

void check_some(TensorList tensors) {
  OPSMITH_CHECK(!tensors.empty(), "expected at least one tensor");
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
  check_some(tensors);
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
  Dims sizes(size ? checked_parts(size / split_size) : 0, split_size);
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
              : split_with_sizes(self, Dims(checked_parts(chunks), 0), dim);
}

TensorVector unbind_composite(const Tensor& self, int64_t dim) {
  TensorVector parts(checked_parts(self.size(dim)));
  for (int64_t index = 0; index < self.size(dim); ++index) parts[index] = select(self, dim, index);
  return parts;
}

Tensor hstack_composite(TensorList tensors) {
  check_some(tensors);
  return cat(atleast_1d(tensors), tensors[0].dim() > 1);
}

Tensor vstack_composite(TensorList tensors) {
  check_some(tensors);
  return cat(atleast_2d(tensors), 0);
}

Tensor dstack_composite(TensorList tensors) {
  check_some(tensors);
  return cat(atleast_3d(tensors), 2);
}

Tensor column_stack_composite(TensorList tensors) {
  TensorVector columns;
  for (const Tensor& x : tensors) columns.push_back(x.dim() > 1 ? x : view(x, {x.numel(), 1}));
  return hstack(columns);
}

Tensor cartesian_prod_composite(TensorList tensors) {
  for (const Tensor& tensor : tensors)
    OPSMITH_CHECK(tensor.dim() == 1, "expected vectors, got shape ", tensor.sizes());
  return tensors.size() == 1 ? tensors[0] : flatten(stack(meshgrid(tensors), -1), 0, -2);
}

TensorVector tensor_split_composite(const Tensor& self, int64_t sections, int64_t dim) {
  const int64_t size = size_to_split(self, dim);
  OPSMITH_CHECK(sections > 0, "sections must be positive, got ", sections);
  Dims sizes(checked_parts(sections), size / sections);
  for (int64_t i = 0; i < size % sections; ++i) ++sizes[i];
  return split_with_sizes(self, sizes, dim);
}

TensorVector tensor_split_composite(const Tensor& self, IntList indices, int64_t dim) {
  const int64_t size = size_to_split(self, dim);
  Dims cuts{0}, sizes;
  for (const int64_t i : indices)
    cuts.push_back(i < 0 ? std::max<int64_t>(i + size, 0) : std::min(i, size));
  cuts.push_back(size);
  bool ascending = true;
  for (int64_t i = 1; i < cuts.size(); ++i) {
    sizes.push_back(cuts[i] - cuts[i - 1]);
    ascending &= sizes.back() >= 0;
  }
  // One node for all the parts, where each slice would have a gradient as large as the whole.
  if (ascending) return split_with_sizes(self, sizes, dim);
  TensorVector parts;
  for (int64_t i = 1; i < cuts.size(); ++i) parts.push_back(slice(self, dim, cuts[i - 1], cuts[i]));
  return parts;
}

TensorVector tensor_split_composite(const Tensor& self, const Tensor& tensor_indices_or_sections,
                                    int64_t dim) {
  const Tensor cuts = contiguous(tensor_indices_or_sections);
  OPSMITH_CHECK(cuts.dtype() == DType::Int64 && cuts.dim() <= 1,
                "expected an int64 number or vector, got ", cuts.dtype(), " of shape ",
                cuts.sizes());
  OPSMITH_CHECK_AS(NotImplemented, !cuts.device().is_meta(),
                   "the result's shape depends on data, which a meta tensor lacks");
  OPSMITH_CHECK(cuts.device().is_cpu(), "expected indices on the CPU, got them on ", cuts.device());
  return cuts.dim() ? tensor_split(self, IntList(cuts.data<int64_t>(), cuts.numel()), dim)
                    : tensor_split(self, *cuts.data<int64_t>(), dim);
}

TensorVector hsplit_composite(const Tensor& self, int64_t sections) {
  return split_equally(with_rank(self, 1), sections, self.dim() > 1);
}
TensorVector hsplit_composite(const Tensor& self, IntList indices) {
  return tensor_split(with_rank(self, 1), indices, self.dim() > 1);
}

TensorVector vsplit_composite(const Tensor& self, int64_t sections) {
  return split_equally(with_rank(self, 2), sections, 0);
}
TensorVector vsplit_composite(const Tensor& self, IntList indices) {
  return tensor_split(with_rank(self, 2), indices, 0);
}

TensorVector dsplit_composite(const Tensor& self, int64_t sections) {
  return split_equally(with_rank(self, 3), sections, 2);
}
TensorVector dsplit_composite(const Tensor& self, IntList indices) {
  return tensor_split(with_rank(self, 3), indices, 2);
}

}  // namespace opsmith
