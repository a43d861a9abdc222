// The tape: nodes that turn the gradients of an op's results into those of its inputs.
#pragma once

#include "core/callback.h"
#include "core/tensor.h"

namespace opsmith::autograd {

class Node;
using Grads = SmallVector<Tensor, 4>;

// Where a tensor's gradient goes: to the node that made it, as one of its results.
struct Edge {
  Ref<Node> node = {};
  uint32_t output = 0;
};

class OPSMITH_EXPORT Node : public Object {
 public:
  struct Output {
    Dims sizes;
    DType dtype;
    Device device;
  };

  // Sees the gradient of one result before the node runs. It is either a callback, which may
  // replace the gradient, or the accumulator of a tensor that retains its gradient.
  struct Hook {
    uint32_t output;
    Ref<Callback> callback = {};
    Ref<Node> retainer = {};
  };

  explicit Node(const char* name);
  // Deletes through a queue, so that a chain of any length takes constant stack.
  void destroy() noexcept final;

  // `grads` has an item per result, which may be undefined and may be moved from. `needs` and
  // `input_grads` have one per edge. A gradient may be left undefined, or broadcast or of another
  // dtype: the engine fits it to its input. With `release`, saved tensors are freed afterwards.
  virtual void apply(Grads& grads, const bool* needs, Grads& input_grads, bool release) = 0;

  void add_output(const Tensor& tensor);
  void drop_cancelled_hooks();
  Tensor zeros_for(int64_t output) const;

  const char* name;
  const uint64_t sequence;  // The order of creation.
  bool is_accumulator = false;
  uint8_t locked = 0;  // See LockedNode.
  SmallVector<Edge, 3> edges;
  SmallVector<Output, 1> outputs;
  SmallVector<Hook, 1> hooks;

 private:
  Node* next_to_delete_ = nullptr;
};

// Keeps `.grad`. A leaf points to its accumulator and never the reverse, so there is no cycle.
class Accumulator final : public Node {
 public:
  explicit Accumulator(const Tensor& tensor);
  void apply(Grads& grads, const bool* needs, Grads& input_grads, bool release) override;

  void accumulate(Tensor incoming);
  Tensor grad();
  void set_grad(Tensor grad);

  bool enabled = false;  // Graphs built earlier must stop reaching a leaf that has been frozen.
  Ref<Accumulator> successor;  // Takes over once the leaf's dtype, device or shape has changed.

 private:
  Tensor grad_;
};

// A tensor kept for the backward pass. It holds an alias without history, and apart from it an edge
// to an older node, so nothing saved can lead back to the node that saved it.
class SavedTensor {
 public:
  SavedTensor() = default;
  // `data` is the tensor or a copy of it.
  static SavedTensor input(const Tensor& tensor, const Tensor& data);
  static SavedTensor result(const Tensor& tensor, uint32_t output);
  // For a formula that reads only its shape, dtype and device.
  static SavedTensor shape(const Tensor& tensor);

  // Fails if it has been written to since. `owner` is the node that saved it.
  Tensor unpack(Node& owner, bool with_history) const;

 private:
  Tensor data_;
  Edge edge_;
  uint32_t version_ = 0;
  bool is_result_ = false;
};

// Whether no one else can see this tensor's memory, so that it may be kept or added to in place.
bool is_exclusive(const Tensor& tensor);

[[noreturn]] void fail_on_released_graph();

}  // namespace opsmith::autograd
