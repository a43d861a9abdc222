#include "autograd/view_nodes.h"

#include "autograd/history.h"
#include "autograd/tape_ops.h"

namespace opsmith::autograd {
namespace {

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
    input_grads[0] = tape_ops.view_read_gradient(grads[0], base_, view_);
  }
};

// Its inputs are the base as it was and the view's new value.
struct ViewWrite final : ViewNode {
  using ViewNode::ViewNode;
  void apply(Grads& grads, const bool* needs, Grads& input_grads, bool) override {
    auto [before, written] = tape_ops.view_write_gradients(grads[0], base_, view_, needs);
    input_grads[0] = std::move(before);
    input_grads[1] = std::move(written);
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

}  // namespace opsmith::autograd
