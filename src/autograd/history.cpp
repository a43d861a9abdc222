#include "autograd/history.h"

#include <sched.h>

#include <atomic>

#include "autograd/view_nodes.h"
#include "core/thread_state.h"

namespace opsmith::autograd {
namespace {

Node* node_of(const TensorImpl& impl) { return static_cast<Node*>(impl.node.get()); }
Accumulator* holder_of(const Tensor& tensor) {
  return static_cast<Accumulator*>(tensor.impl()->grad_holder.get());
}
bool follows_base(const TensorImpl& impl) { return impl.base && !impl.untracked; }
uint64_t sequence_of(const TensorImpl& impl) { return impl.node ? node_of(impl)->sequence : 0; }

Accumulator& ensure_holder(const Tensor& tensor) {
  if (!holder_of(tensor)) tensor.impl()->grad_holder = make_ref<Accumulator>(tensor);
  return *holder_of(tensor);
}

// Takes the hook that retains the tensor's gradient off its node, and says whether there was one.
bool remove_retainer(const Tensor& tensor) {
  Node* node = node_of(*tensor.impl());
  if (!node || !holder_of(tensor)) return false;
  for (int64_t i = 0; i < node->hooks.size(); ++i)
    if (node->hooks[i].retainer.get() == holder_of(tensor)) return node->hooks.erase(i), true;
  return false;
}

// Threads that only read a view may get here together. One sets its node, and the others wait.
[[gnu::noinline]] void catch_up_with_base(const Tensor& view) {
  constexpr uint64_t kBeingSet = UINT64_MAX;
  TensorImpl& impl = *view.impl();
  Edge edge = view_read_edge(view, Tensor(impl.base));
  const std::atomic_ref known(impl.base_sequence);
  for (uint64_t seen; (seen = known.load()) != sequence_of(*impl.base); sched_yield()) {
    if (seen == kBeingSet || !known.compare_exchange_strong(seen, kBeingSet)) continue;
    const Ref<Object> replaced = impl.node;  // Dies last: freeing may call the host.
    return set_history(view, std::move(edge));
  }
}

}  // namespace

Edge edge_of(const Tensor& tensor) {
  TensorImpl& impl = *tensor.impl();
  // If the base has been frozen or detached instead, the view keeps the history that it had.
  if (follows_base(impl) && impl.base->node &&
      std::atomic_ref(impl.base_sequence).load() != sequence_of(*impl.base))
    catch_up_with_base(tensor);
  return {Ref<Node>::share(node_of(impl)), impl.output};
}

void set_history(const Tensor& tensor, Edge edge) {
  TensorImpl& impl = *tensor.impl();
  // `.grad` follows the tensor's latest value.
  if (remove_retainer(tensor) && edge.node)
    edge.node->hooks.push_back({edge.output, {}, Ref<Node>::share(holder_of(tensor))});
  impl.node = std::move(edge.node);
  impl.output = edge.output;
  if (impl.base)
    std::atomic_ref(impl.base_sequence).store(sequence_of(*impl.base), std::memory_order_release);
}

bool is_leaf(const Tensor& tensor) {
  const Edge edge = edge_of(tensor);
  return !edge.node || edge.node->is_accumulator;
}

void set_requires_grad(const Tensor& tensor, bool required) {
  if (required == tensor.requires_grad()) return;
  OPSMITH_CHECK(
      is_leaf(tensor),
      "only a leaf's requires_grad can be changed; use detach() for a tensor that was computed");
  OPSMITH_CHECK(tensor.is_floating(), "only floating-point tensors can require gradients, got ",
                tensor.dtype());
  Accumulator& holder = ensure_holder(tensor);
  holder.enabled = required;
  tensor.impl()->base = {};  // A leaf has a history of its own.
  set_history(tensor, {Ref<Node>::share(required ? &holder : nullptr)});
}

void detach_in_place(const Tensor& tensor) {
  OPSMITH_CHECK(!follows_base(*tensor.impl()), "a view cannot be detached in place; use detach()");
  is_leaf(tensor) ? set_requires_grad(tensor, false) : set_history(tensor, {});
}

void set_data(const Tensor& tensor, const Tensor& source) {
  const bool required = tensor.requires_grad(), leaf = is_leaf(tensor);
  const bool alike = tensor.sizes() == source.sizes() && tensor.dtype() == source.dtype() &&
                     tensor.device() == source.device();
  OPSMITH_CHECK(!required || source.is_floating(),
                "data of a tensor that requires grad must be floating-point, got ", source.dtype());
  OPSMITH_CHECK(leaf || alike, "data of a computed tensor must keep its shape ", tensor.sizes(),
                ", dtype and device");
  TensorImpl& impl = *tensor.impl();
  impl.set_geometry(source.geometry());
  impl.dtype = source.dtype();
  impl.device = source.device();
  if (impl.storage.get() != &source.storage()) {
    // It goes on counting its own writes, and not those of others that share the new memory.
    Ref<WriteCounter> counter = make_ref<WriteCounter>();
    counter->version = tensor.version();
    impl.counter = std::move(counter);
    impl.storage = source.impl()->storage;
  }
  impl.base = {};
  if (Accumulator* old = holder_of(tensor); old && !alike) {
    // Graphs built earlier keep the old accumulator, which has the shape that they produce.
    const Ref<Accumulator> fresh = make_ref<Accumulator>(tensor);
    fresh->set_grad(old->grad());
    fresh->hooks = old->hooks;
    old->successor = fresh;
    fresh->enabled = required;
    impl.grad_holder = fresh;
    if (required) impl.node = fresh;
  }
}

Tensor grad_of(const Tensor& tensor) {
  return holder_of(tensor) ? holder_of(tensor)->grad() : Tensor();
}

void set_grad(const Tensor& tensor, const Tensor& grad) {
  if (grad.defined()) {
    OPSMITH_CHECK(!grad.is(tensor), "a tensor cannot be its own gradient");
    OPSMITH_CHECK(grad.sizes() == tensor.sizes() && grad.dtype() == tensor.dtype() &&
                      grad.device() == tensor.device(),
                  "expected a ", tensor.dtype(), " gradient of shape ", tensor.sizes(), " on ",
                  tensor.device(), ", got a ", grad.dtype(), " one of shape ", grad.sizes(), " on ",
                  grad.device());
  }
  if (grad.defined() || holder_of(tensor)) ensure_holder(tensor).set_grad(grad);
}

void retain_grad(const Tensor& tensor) {
  OPSMITH_CHECK(tensor.requires_grad(), "the tensor does not require grad");
  if (is_leaf(tensor) || retains_grad(tensor)) return;
  const Edge edge = edge_of(tensor);
  edge.node->hooks.push_back({edge.output, {}, Ref<Node>::share(&ensure_holder(tensor))});
}

bool retains_grad(const Tensor& tensor) {
  if (const Edge edge = edge_of(tensor); edge.node && holder_of(tensor))
    for (const Node::Hook& hook : edge.node->hooks)
      if (hook.retainer.get() == holder_of(tensor)) return true;
  return false;
}

void add_hook(const Tensor& tensor, Ref<Callback> hook) {
  OPSMITH_CHECK(tensor.requires_grad(), "the tensor does not require grad");
  const Edge edge = edge_of(tensor);
  edge.node->drop_cancelled_hooks();
  auto& hooks = edge.node->hooks;
  for (int64_t i = hooks.size(); i-- > 0;)
    if (!hooks[i].callback && !hooks[i].retainer) hooks.erase(i);
  hooks.push_back({edge.output, std::move(hook)});
}

[[gnu::flatten]] Tensor make_view(const Tensor& source, Geometry geometry) {
  Tensor view = source.alias(std::move(geometry));
  TensorImpl &from = *source.impl(), &impl = *view.impl();
  // Under an untracked view that has a node of its own, that view is where history starts.
  const bool is_root = !from.base || (from.untracked && from.node);
  impl.base = is_root ? Ref<TensorImpl>::share(&from) : from.base;
  impl.untracked = !is_grad_enabled() || (!is_root && from.untracked);
  return view;
}

void free_from_base(const Tensor& view) {
  if (view.impl()->use_count() > 1 || view.impl()->base->use_count() > 1) return;
  edge_of(view);  // Brings its history up to date while the base is still known.
  view.impl()->base = {};
  view.impl()->untracked = false;
}

void become_view(const Tensor& tensor, const Tensor& view) {
  if (view.is(tensor)) return;
  if (!view.requires_grad()) {
    if (!tensor.impl()->grad_holder) return tensor.impl()->set_geometry(view.geometry());
    return set_data(tensor, view);
  }
  check_recordable_write(tensor);
  const Edge edge = edge_of(view);
  tensor.impl()->set_geometry(view.geometry());
  set_history(tensor, edge);
}

void check_recordable_write(const Tensor& target) {
  const TensorImpl& impl = *target.impl();
  const TensorImpl& root = impl.base ? *impl.base : impl;
  OPSMITH_CHECK(!(impl.base && impl.untracked) && !(root.base && root.untracked),
                "a view made under no_grad, or returned by a custom Function, cannot be written in "
                "place while gradients are recorded; clone() it first");
  OPSMITH_CHECK(!root.node || !node_of(root)->is_accumulator, impl.base ? "a view of a" : "a",
                " leaf tensor that requires grad is being used in an in-place operation; do it "
                "under no_grad()");
}

void record_write(const Tensor& target, Edge edge) {
  if (const Tensor base(target.impl()->base); base.defined())
    set_history(base, view_write_edge(target, base, edge));
  // A view now reads from its base's new node, when next asked; until then it keeps `edge`.
  const uint64_t stale = target.impl()->base_sequence;
  set_history(target, std::move(edge));
  target.impl()->base_sequence = stale;
}

}  // namespace opsmith::autograd
