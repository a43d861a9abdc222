#include "ops/subscript.h"

#include "op/alias.h"
#include "op/copy_.h"
#include "op/fill_.h"
#include "op/index.h"
#include "op/index_put_.h"
#include "op/reshape.h"
#include "op/select.h"
#include "op/slice.h"
#include "op/unsqueeze.h"
#include "ops/indexing.h"

namespace opsmith {
namespace {

using Kind = Subscript::Kind;

int64_t dims_taken(const Subscript& item) {
  if (item.kind == Kind::Tensor) return is_mask(*item.indices) ? item.indices->dim() : 1;
  return item.kind == Kind::Int || item.kind == Kind::Slice;
}

// Applies the items that are views, and lists the index tensors that remain, by dim of the view.
Tensor take_views(const Tensor& self, const Subscripts& items, TensorVector& indices) {
  int64_t unnamed = self.dim(), ellipses = 0;
  for (const Subscript& item : items) {
    unnamed -= dims_taken(item);
    ellipses += item.kind == Kind::Ellipsis;
  }
  OPSMITH_CHECK_AS(Index, unnamed >= 0, "too many indices for a tensor of shape ", self.sizes());
  OPSMITH_CHECK_AS(Index, ellipses <= 1, "an index can have only one ellipsis");

  Tensor view = self;
  int64_t dim = 0, listed_dims = 0;
  for (const Subscript& item : items) {
    switch (item.kind) {
      case Kind::Int: view = select(view, dim, item.start); break;
      case Kind::NewAxis: view = unsqueeze(view, dim++); break;
      case Kind::Ellipsis: dim += unnamed; break;
      case Kind::Slice:
        OPSMITH_CHECK_AS(Value, item.step > 0, "step must be greater than zero, got ", item.step);
        if (item.start != 0 || item.stop < view.size(dim) || item.step != 1)
          view = slice(view, dim, item.start, item.stop, item.step);
        ++dim;
        break;
      case Kind::Tensor: {
        Tensor given = *item.indices;
        if (given.dim() == 0 && is_mask(given)) {  // True or False picks from a new dim of size 1.
          view = unsqueeze(view, dim);
          given = unsqueeze(given, 0);
        } else if (given.dim() == 0 && is_integer(given.dtype()) && given.device().is_cpu()) {
          view = select(view, dim, given.item().to_int());
          break;
        }
        indices.resize(indices.size() + dim - listed_dims);
        listed_dims = dim += is_mask(given) ? given.dim() : 1;
        indices.push_back(std::move(given));
      }
    }
  }
  return view;
}

}  // namespace

Tensor subscript(const Tensor& self, const Subscripts& items) {
  TensorVector indices;
  Tensor view = take_views(self, items, indices);
  return !indices.empty() ? index(view, indices) : view.is(self) ? alias(self) : std::move(view);
}

void assign(const Tensor& self, const Subscripts& items, const Tensor& value) {
  TensorVector indices;
  const Tensor view = take_views(self, items, indices);
  if (value.is_number()) value.item().check_fits(self.dtype());
  if (value.is_number() && indices.empty()) return void(fill_(view, value.item()));
  // As in NumPy, the value may have extra leading dims of size 1.
  int64_t extra = 0;
  while (extra < value.dim() && value.size(extra) == 1) ++extra;
  const Tensor fitted = extra ? reshape(value, value.sizes().from(extra)) : value;
  indices.empty()
      ? copy_(view, fitted, false)
      : index_put_(view, indices, value.is_number() ? cast(fitted, self.dtype()) : fitted, false);
}

}  // namespace opsmith
