#include "opsmith/autograd.h"

#include "autograd/engine.h"
#include "autograd/function_node.h"
#include "autograd/history.h"
#include "capi/boundary.h"
#include "core/thread_state.h"
#include "op/ones.h"

using namespace opsmith;
using namespace opsmith::autograd;
using namespace opsmith::capi;

namespace {

Node& borrow_node(at_node handle) {
  if (!handle) null_argument("self");
  return *reinterpret_cast<Node*>(handle);
}

at_node handle_of(Ref<Node> node) { return reinterpret_cast<at_node>(node.leak()); }

bool exchange_mode(uint32_t bit, bool on) {
  uint32_t& mode = thread_state().mode;
  return std::exchange(mode, on ? mode | bit : mode & ~bit) & bit;
}

}  // namespace

int at_grad_is_enabled() { return is_grad_enabled(); }
int at_grad_set_enabled(int enabled) { return !exchange_mode(kNoGrad, !enabled); }
int at_inference_is_enabled() { return (thread_state().mode & kInference) != 0; }
int at_inference_set_enabled(int enabled) { return exchange_mode(kInference, enabled); }

int at_requires_grad(tensor self) {
  if (self) return is_defined(self) && borrow(self, "self").requires_grad();
  return guard_value(__func__, -1, []() -> int { null_argument("self"); });
}

int at_is_leaf(tensor self) {
  return guard_value("is_leaf", -1, [&] { return is_leaf(borrow(self, "self")); });
}

int at_retains_grad(tensor self) {
  return guard_value("retains_grad", -1, [&] { return retains_grad(borrow(self, "self")); });
}

int64_t at_version(tensor self) {
  return guard_value<int64_t>(__func__, -1, [&] { return borrow(self, "self").version(); });
}

int at_set_requires_grad(tensor self, int required) {
  return guard("requires_grad_", [&] { set_requires_grad(borrow(self, "self"), required); });
}

int at_retain_grad(tensor self) {
  return guard("retain_grad", [&] { retain_grad(borrow(self, "self")); });
}

int at_detach_(tensor self) {
  return guard("detach_", [&] { detach_in_place(borrow(self, "self")); });
}

int at_grad(tensor* out, tensor self) {
  return guard("grad", out, [&] { give(out, grad_of(borrow(self, "self"))); });
}

int at_set_grad(tensor self, tensor grad) {
  return guard("grad", [&] { set_grad(borrow(self, "self"), borrow_optional(grad)); });
}

int at_base(tensor* out, tensor self) {
  return guard("base", out, [&] { give(out, Tensor(borrow(self, "self").impl()->base)); });
}

int at_data(tensor* out, tensor self) {
  return guard("data", out, [&] {
    Tensor alias = borrow(self, "self").alias();
    alias.impl()->counter = make_ref<WriteCounter>();
    give(out, std::move(alias));
  });
}

int at_set_data(tensor self, tensor source) {
  return guard("data", [&] { set_data(borrow(self, "self"), borrow(source, "source")); });
}

void at_backward(tensor self, int keep_graph, int create_graph) {
  const tensor no_seed = nullptr;
  at_differentiate(nullptr, &self, &no_seed, 1, nullptr, 0, keep_graph, create_graph);
}

void at_run_backward(const tensor* roots, int root_count, const tensor* inputs, int input_count,
                     tensor* outputs, int keep_graph, int create_graph) {
  guard(__func__, outputs, [&] {
    const TensorList outputs_of = borrow_list(roots, root_count, "roots");
    TensorVector seeds;
    for (const Tensor& root : outputs_of) seeds.push_back(ones(root.sizes(), root.options()));
    for (Tensor& found : grad(outputs_of, seeds, borrow_list(inputs, input_count, "inputs"),
                              {keep_graph != 0, create_graph != 0}))
      *outputs++ = found.defined() ? capi::handle_of(std::move(found)) : at_new_tensor();
  });
}

int at_differentiate(tensor* out, const tensor* roots, const tensor* seeds, int64_t root_count,
                     const tensor* inputs, int64_t input_count, int keep_graph, int create_graph) {
  return guard(out ? "grad" : "backward", [&] {
    const TensorList from = borrow_list(roots, root_count, "roots"),
                     to = borrow_list(inputs, input_count, "inputs");
    const TensorVector given = borrow_optional_list(seeds, root_count);
    const BackwardOptions options{keep_graph != 0, create_graph != 0};
    if (!out) return backward(from, given, to, options);
    for (Tensor& found : grad(from, given, to, options)) give(out++, std::move(found));
  });
}

int at_grad_fn(at_node* out, tensor self) {
  return guard("grad_fn", out, [&] {
    *out = is_leaf(borrow(self, "self")) ? nullptr : handle_of(edge_of(borrow(self, "self")).node);
  });
}

const char* at_node_name(at_node self) {
  return guard_value<const char*>(__func__, nullptr, [&] { return borrow_node(self).name; });
}

int64_t at_node_edge_count(at_node self) {
  return guard_value<int64_t>(__func__, -1, [&] { return borrow_node(self).edges.size(); });
}

int at_node_edge(at_node* out, int64_t* output, at_node self, int64_t index) {
  return guard(__func__, output ? out : nullptr, [&] {
    const auto& edges = borrow_node(self).edges;
    OPSMITH_CHECK_AS(Index, index >= 0 && index < edges.size(), "edge ", index,
                     " is out of range for a node with ", edges.size());
    *out = handle_of(edges[index].node);
    *output = edges[index].output;
  });
}

void at_node_free(at_node self) { Ref<Node>::adopt(reinterpret_cast<Node*>(self)); }

int at_add_hook(at_hook* out, tensor self, at_callback hook) {
  return guard("register_hook", [&] {
    Ref<Callback> callback = callback_from(hook);
    if (!out || !hook.call) null_argument(out ? "hook" : "out");
    add_hook(borrow(self, "self"), callback);
    *out = reinterpret_cast<at_hook>(callback.get());
  });
}

void at_remove_hook(at_hook hook) {
  if (hook) reinterpret_cast<Callback*>(hook)->cancel();
}

int at_record_function(tensor* out, const char* name, at_callback backward, const tensor* inputs,
                       int64_t input_count, const tensor* results, const int* flags,
                       int64_t result_count, const tensor* saved, int64_t saved_count,
                       int materialize_grads) {
  return guard(name ? name : __func__, [&] {
    Ref<Callback> callback = callback_from(backward);
    if (!backward.call) null_argument("backward");
    check_array(out, result_count);
    const TensorVector sources = borrow_optional_list(inputs, input_count);
    const auto node = make_ref<FunctionNode>(text_from(name, "name"), std::move(callback), sources,
                                             materialize_grads);
    for (Tensor& result : node->attach(sources, borrow_optional_list(results, result_count),
                                       array_from(flags, result_count).data(),
                                       borrow_optional_list(saved, saved_count)))
      give(out++, std::move(result));
  });
}

int at_visit_callbacks(tensor self, int (*visit)(at_callback, void*), void* argument) {
  const auto* impl = reinterpret_cast<TensorImpl*>(self);
  if (!impl || !visit || impl->use_count() > 1 || !impl->node) return 0;
  const Node& node = static_cast<Node&>(*impl->node);
  if (node.use_count() > 1 + (impl->grad_holder.get() == &node)) return 0;
  const auto offer = [&](const Ref<Callback>& callback) {
    return callback && callback->use_count() == 1
               ? visit({nullptr, callback->context, callback->release_context}, argument)
               : 0;
  };
  for (const Node::Hook& hook : node.hooks)
    if (const int result = offer(hook.callback)) return result;
  const auto* function = dynamic_cast<const FunctionNode*>(&node);
  return function ? offer(function->backward) : 0;
}
