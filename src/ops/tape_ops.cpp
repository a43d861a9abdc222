// Gives autograd the ops that it computes with, among them the gradients of views of any strides.
#include "autograd/tape_ops.h"

#include "op/_strided_sum.h"
#include "op/_strided_view.h"
#include "op/_to_copy.h"
#include "op/add.h"
#include "op/clone.h"
#include "op/ones.h"
#include "op/sum_to_size.h"
#include "op/zero_.h"
#include "op/zeros.h"
#include "ops/operators.h"
#include "ops/view.h"

namespace opsmith {
namespace {

// A flat buffer that stands for the stretch of storage under two geometries.
class Stretch {
 public:
  Stretch(const Geometry& a, const Geometry& b) {
    const Extent first = extent(a.sizes, a.strides), second = extent(b.sizes, b.strides);
    start_ = std::min(a.offset + first.lowest, b.offset + second.lowest);
    length_ = std::max(a.offset + first.highest, b.offset + second.highest) + 1 - start_;
  }

  Tensor spread(const Tensor& values, const Geometry& at) const {
    return _strided_sum(values, length_, at.strides, at.offset - start_);
  }
  Tensor read(const Tensor& flat, const Geometry& at) const {
    return _strided_view(flat, at.sizes, at.strides, at.offset - start_);
  }

  // Elements that share an address share its gradient equally.
  Tensor share_out(const Tensor& flat, const Geometry& at) const {
    if (!may_overlap_itself(at.sizes, at.strides)) return read(flat, at);
    return read(flat, at) / read(spread(ones(at.sizes, flat.options()), at), at);
  }

 private:
  int64_t start_, length_;
};

Tensors<2> view_write_gradients(const Tensor& grad, const Geometry& base, const Geometry& view,
                                const bool* needs) {
  if (product(view.sizes) == 0) return {grad, zeros(view.sizes, grad.options())};
  const Stretch stretch(base, view);
  const Tensor flat = stretch.spread(grad, base);
  Tensor written =
      needs[1] ? clone(stretch.share_out(flat, view), MemoryFormat::Contiguous) : Tensor();
  if (needs[0]) zero_(stretch.read(flat, view));
  return {needs[0] ? stretch.share_out(flat, base) : Tensor(), std::move(written)};
}

[[gnu::constructor]] void fill_tape_ops() {
  autograd::tape_ops = {
      .zeros = zeros,
      .ones = ones,
      .clone = [](const Tensor& tensor, MemoryFormat format) { return clone(tensor, format); },
      .convert = [](const Tensor& tensor, const Options& to) { return _to_copy(tensor, to); },
      .add = [](const Tensor& a, const Tensor& b) { return add(a, b); },
      .add_in_place = [](const Tensor& total, const Tensor& term) { return add_(total, term); },
      .sum_to_size = sum_to_size,
      .view_read_gradient = strided_gradient,
      .view_write_gradients = view_write_gradients,
  };
}

}  // namespace

Tensor strided_gradient(const Tensor& grad, const Geometry& source, const Geometry& view) {
  if (grad.numel() == 0 || product(source.sizes) == 0) return zeros(source.sizes, grad.options());
  const Stretch stretch(source, view);
  return stretch.share_out(stretch.spread(grad, view), source);
}

}  // namespace opsmith
