// Views that are spelled with the basic ones.
#include "op/adjoint.h"
#include "op/alias.h"
#include "op/atleast_1d.h"
#include "op/atleast_2d.h"
#include "op/atleast_3d.h"
#include "op/broadcast_tensors.h"
#include "op/broadcast_to.h"
#include "op/contiguous.h"
#include "op/expand.h"
#include "op/expand_as.h"
#include "op/meshgrid.h"
#include "op/movedim.h"
#include "op/permute.h"
#include "op/ravel.h"
#include "op/reshape.h"
#include "op/reshape_as.h"
#include "op/transpose.h"
#include "op/unflatten.h"
#include "op/unsqueeze.h"
#include "op/view.h"
#include "op/view_as.h"
#include "ops/view.h"

namespace opsmith {

namespace {

TensorVector each(TensorList tensors, FunctionRef<Tensor(const Tensor&)> function) {
  TensorVector results;
  for (const Tensor& tensor : tensors) results.push_back(function(tensor));
  return results;
}

}  // namespace

Tensor view_as_composite(const Tensor& self, const Tensor& other) {
  return view(self, other.sizes());
}
Tensor reshape_as_composite(const Tensor& self, const Tensor& other) {
  return reshape(self, other.sizes());
}
Tensor expand_as_composite(const Tensor& self, const Tensor& other) {
  return expand(self, other.sizes());
}
Tensor broadcast_to_composite(const Tensor& self, IntList size) { return expand(self, size); }

TensorVector broadcast_tensors_composite(TensorList tensors) {
  Dims sizes;
  for (const Tensor& tensor : tensors) sizes = broadcast_sizes(sizes, tensor.sizes());
  return each(tensors, [&](const Tensor& x) { return x.sizes() == sizes ? x : expand(x, sizes); });
}

Tensor ravel_composite(const Tensor& self) { return view(contiguous(self), {self.numel()}); }

Tensor unflatten_composite(const Tensor& self, int64_t dim, IntList sizes) {
  const int64_t size = self.size(dim);
  dim = wrap_dim(dim, self.dim());
  OPSMITH_CHECK(!sizes.empty(), "sizes must not be empty");
  // Inferred from this dim alone, so that a -1 has an answer even if another dim is empty.
  Dims shape(self.sizes().first(dim));
  shape.append(infer_shape(sizes, size));
  shape.append(self.sizes().from(dim + 1));
  return view(self, shape);
}

Tensor movedim_composite(const Tensor& self, int64_t source, int64_t destination) {
  return movedim_composite(self, IntList(&source, 1), IntList(&destination, 1));
}

Tensor movedim_composite(const Tensor& self, IntList source, IntList destination) {
  OPSMITH_CHECK(source.size() == destination.size(), "source ", source, " and destination ",
                destination, " differ in length");
  const int64_t rank = self.dim();
  const uint64_t moved = dim_mask(source, rank), taken = dim_mask(destination, rank);
  if (rank == 0) return alias(self);
  Dims order(rank);
  for (int64_t i = 0; i < source.size(); ++i) order[wrap_dim(destination[i], rank)] = source[i];
  for (int64_t place = 0, next = 0; place < rank; ++place) {
    if (taken >> place & 1) continue;
    while (moved >> next & 1) ++next;
    order[place] = next++;
  }
  return permute(self, order);
}

Tensor adjoint_composite(const Tensor& self) {
  OPSMITH_CHECK(self.dim() != 1, "expected a matrix or a batch of them, got shape ", self.sizes());
  return self.dim() ? transpose(self, -2, -1) : self;
}

Tensor atleast_1d_composite(const Tensor& self) { return self.dim() ? self : unsqueeze(self, 0); }
Tensor atleast_2d_composite(const Tensor& self) {
  return self.dim() >= 2 ? self : view(self, {1, self.numel()});
}
Tensor atleast_3d_composite(const Tensor& self) {
  return self.dim() >= 3 ? self : unsqueeze(atleast_2d(self), 2);
}

TensorVector atleast_1d_composite(TensorList tensors) {
  return each(tensors, [](const Tensor& x) { return atleast_1d(x); });
}
TensorVector atleast_2d_composite(TensorList tensors) {
  return each(tensors, [](const Tensor& x) { return atleast_2d(x); });
}
TensorVector atleast_3d_composite(TensorList tensors) {
  return each(tensors, [](const Tensor& x) { return atleast_3d(x); });
}

TensorVector meshgrid_composite(TensorList tensors) { return meshgrid_composite(tensors, "ij"); }

TensorVector meshgrid_composite(TensorList tensors, std::string_view indexing) {
  OPSMITH_CHECK(!tensors.empty(), "expected at least one tensor");
  OPSMITH_CHECK(indexing == "ij" || indexing == "xy", "indexing must be 'ij' or 'xy', got '",
                indexing, "'");
  same_dtype(tensors);
  const bool swapped = indexing == "xy" && tensors.size() > 1;
  const auto dim_of = [&](int64_t i) { return swapped && i < 2 ? 1 - i : i; };
  Dims sizes(tensors.size());
  for (int64_t i = 0; i < tensors.size(); ++i) {
    OPSMITH_CHECK(tensors[i].dim() <= 1, "expected numbers or vectors, got shape ",
                  tensors[i].sizes(), " at position ", i);
    OPSMITH_CHECK(tensors[i].device() == tensors[0].device(),
                  "expected all tensors on one device, got ", tensors[0].device(), " and ",
                  tensors[i].device());
    sizes[dim_of(i)] = tensors[i].numel();
  }
  TensorVector grids;
  for (int64_t i = 0; i < tensors.size(); ++i) {
    Dims line(tensors.size(), 1);
    line[dim_of(i)] = tensors[i].numel();
    grids.push_back(expand(view(tensors[i], line), sizes));
  }
  return grids;
}

}  // namespace opsmith
