#include "autograd/view_nodes.h"

#include "autograd/history.h"
#include "op/_strided_sum.h"
#include "op/_strided_view.h"
#include "op/clone.h"
#include "op/ones.h"
#include "op/zero_.h"
#include "op/zeros.h"
#include "ops/operators.h"

namespace opsmith::autograd {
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

class ViewNode : public Node {
 public:
  ViewNode(const char* name, const Tensor& view, const Tensor& base)
      : Node(name), view_(view.geometry()), base_(base.geometry()) {
    OPSMITH_CHECK(&view.storage() == &base.storage(),
                  "the data of this view's base has been replaced; take the view again");
  }

 protected:
  Geometry view_, base_;
};

struct ViewRead final : ViewNode {
  using ViewNode::ViewNode;
  void apply(Grads& grads, const bool*, Grads& input_grads, bool) override {
    input_grads[0] = strided_gradient(grads[0], base_, view_);
  }
};

// Its inputs are the base as it was and the view's new value.
struct ViewWrite final : ViewNode {
  using ViewNode::ViewNode;
  void apply(Grads& grads, const bool* needs, Grads& input_grads, bool) override {
    if (product(view_.sizes) == 0) {
      input_grads[0] = grads[0];
      input_grads[1] = zeros(view_.sizes, grads[0].options());
      return;
    }
    const Stretch stretch(base_, view_);
    const Tensor flat = stretch.spread(grads[0], base_);
    if (needs[1]) input_grads[1] = clone(stretch.share_out(flat, view_), MemoryFormat::Contiguous);
    if (!needs[0]) return;
    zero_(stretch.read(flat, view_));
    input_grads[0] = stretch.share_out(flat, base_);
  }
};

}  // namespace

Edge view_read_edge(const Tensor& view, const Tensor& base) {
  Edge source = edge_of(base);
  Ref<Node> node = make_ref<ViewRead>("AsStridedBackward0", view, base);
  node->edges.push_back(std::move(source));
  node->add_output(view);
  return {std::move(node)};
}

Edge view_write_edge(const Tensor& view, const Tensor& base, Edge written) {
  Edge before = edge_of(base);
  Ref<Node> node = make_ref<ViewWrite>("CopySlices", view, base);
  node->edges.push_back(std::move(before));
  node->edges.push_back(std::move(written));
  node->add_output(base);
  return {std::move(node)};
}

Tensor strided_gradient(const Tensor& grad, const Geometry& source, const Geometry& view) {
  if (grad.numel() == 0 || product(source.sizes) == 0) return zeros(source.sizes, grad.options());
  const Stretch stretch(source, view);
  return stretch.share_out(stretch.spread(grad, view), source);
}

}  // namespace opsmith::autograd
