#include "autograd/engine.h"

#include <algorithm>

#include "autograd/history.h"
#include "autograd/locked_node.h"
#include "autograd/tape_ops.h"
#include "core/interrupt.h"
#include "core/timeline.h"

namespace opsmith::autograd {
namespace {

// Undoes the broadcasting and promotion that an op applied to its input.
Tensor fit(Tensor grad, const Node::Output& input) {
  if (!(grad.sizes() == input.sizes)) {
    OPSMITH_CHECK(broadcasts_to(input.sizes, grad.sizes()), "got a gradient of shape ",
                  grad.sizes(), " for an input of shape ", input.sizes);
    grad = tape_ops.sum_to_size(grad, input.sizes);
  }
  if (grad.dtype() != input.dtype || grad.device() != input.device)
    grad = tape_ops.convert(grad, {input.dtype, input.device});
  return grad;
}

// One pass. All its state is here and none in the nodes, which other passes may be using.
class Pass {
 public:
  Pass(TensorList roots, TensorList seeds, TensorList inputs, BackwardOptions options)
      : options_(options), mode_(options.create_graph) {
    OPSMITH_CHECK(roots.size() == seeds.size(), "got ", seeds.size(), " gradients for ",
                  roots.size(), " tensors");
    for (int64_t i = 0; i < roots.size(); ++i) {
      OPSMITH_CHECK(roots[i].requires_grad(), "element ", i,
                    " of tensors does not require grad and does not have a grad_fn");
      roots_.push_back(edge_of(roots[i]));
      find(roots_.back().node.get());
    }
    for (int64_t i = 0; i < states_.size(); ++i)  // Grows as it goes.
      for (const Edge& edge : states_[i].node->edges)
        if (edge.node) ++find(edge.node.get()).waiting_for;
    if (!inputs.empty()) keep_paths_to(inputs);
    for (int64_t i = 0; i < roots.size(); ++i) deliver(roots_[i], seed_for(roots[i], seeds[i]));
  }

  // Runs the nodes that lead to the inputs and returns the inputs' gradients.
  TensorVector run(bool retain_grads) {
    TensorVector captured(wanted_.size());
    for (const State& state : states_)
      if (state.waiting_for == 0) make_ready(state);
    for (Interrupts interrupts; !ready_.empty();) {
      interrupts.poll();
      std::pop_heap(ready_.begin(), ready_.end());
      State& state = states_[ready_.back().second];
      ready_.pop_back();
      Node& node = *state.node;
      Grads grads = std::move(state.grads);
      try {
        if (!grads.empty() && !node.hooks.empty()) run_hooks(node, grads, retain_grads);
        for (int i = state.first_wanted; i >= 0 && !grads.empty(); i = wanted_[i].next)
          captured[i] = grads[wanted_[i].output];
        if (state.runs) run_node(node, grads);
      } catch (Error& error) {
        error.add_context(node.name);
        throw;
      }
    }
    return captured;
  }

 private:
  struct State {
    Node* node;  // Kept alive by the roots.
    int waiting_for = 0;
    int first_wanted = -1;
    bool runs = true;
    Grads grads = {};  // Empty until the first arrives.

    bool needed() const { return runs || first_wanted >= 0; }
  };
  struct Wanted {
    uint32_t output;
    int next;  // Another input with the same node, or -1.
  };

  int32_t& slot_of(const Node* node) {
    for (uint64_t probe = node->sequence * 0x9E3779B97F4A7C15 >> 32;; ++probe) {
      int32_t& slot = slots_[probe & (slots_.size() - 1)];
      if (slot < 0 || states_[slot].node == node) return slot;
    }
  }

  State& find(Node* node) {
    if (const int32_t slot = slot_of(node); slot >= 0) return states_[slot];
    states_.push_back({node});
    int64_t placed = states_.size() - 1;
    if (2 * states_.size() > slots_.size()) {
      slots_ = decltype(slots_)(4 * slots_.size(), -1);
      placed = 0;
    }
    for (; placed < states_.size(); ++placed) slot_of(states_[placed].node) = placed;
    return states_.back();
  }

  void keep_paths_to(TensorList inputs) {
    for (const Tensor& input : inputs) {
      OPSMITH_CHECK(input.requires_grad(),
                    "one of the differentiated tensors does not require grad");
      const Edge edge = edge_of(input);
      const int32_t slot = slot_of(edge.node.get());
      wanted_.push_back(
          {edge.output, slot < 0 ? -1 : std::exchange(states_[slot].first_wanted, wanted_.size())});
    }
    // Each node is settled after all that its edges lead to: a topological order, reversed.
    SmallVector<int32_t, 32> order, waiting;
    for (const State& state : states_) {
      if (state.waiting_for == 0) order.push_back(waiting.size());
      waiting.push_back(state.waiting_for);
    }
    for (int64_t i = 0; i < order.size(); ++i)
      for (const Edge& edge : states_[order[i]].node->edges)
        if (edge.node && --waiting[slot_of(edge.node.get())] == 0)
          order.push_back(slot_of(edge.node.get()));
    for (int64_t i = order.size() - 1; i >= 0; --i) {
      State& state = states_[order[i]];
      state.runs = std::ranges::any_of(state.node->edges, [&](const Edge& edge) {
        return edge.node && find(edge.node.get()).needed();
      });
    }
  }

  static Tensor seed_for(const Tensor& root, const Tensor& seed) {
    if (!seed.defined()) {
      OPSMITH_CHECK(root.numel() == 1,
                    "grad can be implicitly created only for scalar outputs, got shape ",
                    root.sizes());
      return tape_ops.ones(root.sizes(), root.options());
    }
    OPSMITH_CHECK(seed.sizes() == root.sizes(), "got a gradient of shape ", seed.sizes(),
                  " for an output of shape ", root.sizes());
    OPSMITH_CHECK(seed.device() == root.device() || seed.dim() == 0, "got a gradient on ",
                  seed.device(), " for an output on ", root.device());
    return seed;
  }

  // Leaves go first, which frees their gradients early; then the newest node.
  void make_ready(const State& state) {
    ready_.push_back(
        {state.node->is_accumulator ? UINT64_MAX : state.node->sequence, &state - states_.data()});
    std::push_heap(ready_.begin(), ready_.end());
  }

  void deliver(const Edge& edge, Tensor grad) {
    grad = fit(std::move(grad), edge.node->outputs[edge.output]);
    Grads& grads = find(edge.node.get()).grads;
    grads.resize(edge.node->outputs.size());
    Tensor& total = grads[edge.output];
    const auto reusable = [&](const Tensor& tensor) {
      return !options_.create_graph && tensor.is_contiguous() && is_exclusive(tensor);
    };
    if (!total.defined()) {
      total = std::move(grad);
    } else {
      total = reusable(total)  ? tape_ops.add_in_place(total, grad)
              : reusable(grad) ? tape_ops.add_in_place(grad, total)
                               : tape_ops.add(total, grad);
    }
  }

  static void run_hooks(Node& node, Grads& grads, bool retain_grads) {
    node.drop_cancelled_hooks();
    const auto hooks = [&] {  // A copy, as a hook may add or remove hooks.
      const LockedNode lock(node);
      return node.hooks;
    }();
    for (const Node::Hook& hook : hooks) {
      Tensor &grad = grads[hook.output], replacement;
      if (!hook.callback || hook.callback->is_cancelled() || !grad.defined()) continue;
      (*hook.callback)(TensorList(&grad, 1), &replacement, 1);
      if (!replacement.defined()) continue;
      OPSMITH_CHECK(replacement.sizes() == grad.sizes() && replacement.dtype() == grad.dtype() &&
                        replacement.device() == grad.device(),
                    "a hook replaced a ", grad.dtype(), " gradient of shape ", grad.sizes(),
                    " with a ", replacement.dtype(), " one of shape ", replacement.sizes());
      grad = std::move(replacement);
    }
    for (const Node::Hook& hook : hooks)
      if (retain_grads && hook.retainer && grads[hook.output].defined())
        static_cast<Accumulator&>(*hook.retainer).accumulate(grads[hook.output]);
  }

  void run_node(Node& node, Grads& grads) {
    const TimedScope timed(node.name);
    SmallVector<bool, 16> needs;
    for (const Edge& edge : node.edges)
      needs.push_back(edge.node && find(edge.node.get()).needed());
    Grads input_grads(node.edges.size());
    if (!grads.empty()) node.apply(grads, needs.data(), input_grads, !options_.retain_graph);
    grads.clear();  // Lets a gradient that was passed through be reused.
    for (int64_t i = 0; i < node.edges.size(); ++i) {
      if (!needs[i]) continue;
      if (input_grads[i].defined()) deliver(node.edges[i], std::move(input_grads[i]));
      if (State& next = find(node.edges[i].node.get()); --next.waiting_for == 0) make_ready(next);
    }
  }

  const BackwardOptions options_;
  const GradMode mode_;
  SmallVector<Edge, 1> roots_;
  SmallVector<State, 24> states_;
  SmallVector<int32_t, 64> slots_ = decltype(slots_)(64, -1);  // Open addressing into states_.
  SmallVector<Wanted, 4> wanted_;
  SmallVector<std::pair<uint64_t, int64_t>, 16> ready_;  // A heap of priority and state.
};

}  // namespace

void backward(TensorList roots, TensorList seeds, TensorList inputs, BackwardOptions options) {
  Pass pass(roots, seeds, inputs, options);
  TensorVector grads = pass.run(inputs.empty());
  for (int64_t i = 0; i < inputs.size(); ++i) {
    const bool repeated = std::ranges::any_of(
        inputs.first(i), [&](const Tensor& earlier) { return earlier.is(inputs[i]); });
    if (!grads[i].defined() || repeated) continue;
    retain_grad(inputs[i]);
    Object* holder = inputs[i].impl()->grad_holder ? inputs[i].impl()->grad_holder.get()
                                                   : inputs[i].impl()->node.get();
    static_cast<Accumulator*>(holder)->accumulate(std::move(grads[i]));
  }
}

TensorVector grad(TensorList roots, TensorList seeds, TensorList inputs, BackwardOptions options) {
  OPSMITH_CHECK_AS(Value, !inputs.empty(), "needs at least one input");
  return Pass(roots, seeds, inputs, options).run(false);
}

}  // namespace opsmith::autograd
