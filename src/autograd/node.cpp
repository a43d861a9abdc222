#include "autograd/node.h"

#include "autograd/history.h"
#include "autograd/locked_node.h"
#include "autograd/tape_ops.h"
#include "core/thread_state.h"

namespace opsmith::autograd {
namespace {

uint64_t last_sequence = 0;

}  // namespace

constinit TapeOps tape_ops{};

Node::Node(const char* name)
    : name(name), sequence(__atomic_add_fetch(&last_sequence, 1, __ATOMIC_RELAXED)) {}

void Node::destroy() noexcept {
  ThreadState& state = thread_state();
  next_to_delete_ = static_cast<Node*>(std::exchange(state.nodes_to_delete, this));
  if (std::exchange(state.deleting_nodes, true)) return;
  while (Node* node = static_cast<Node*>(state.nodes_to_delete)) {
    state.nodes_to_delete = node->next_to_delete_;
    delete node;
  }
  state.deleting_nodes = false;
}

void Node::add_output(const Tensor& tensor) {
  outputs.push_back(tensor.defined() ? Output{tensor.sizes(), tensor.dtype(), tensor.device()}
                                     : Output{{}, DType::Undefined, {}});
}

// Their entries stay, empty: other passes read the length of the list without the lock.
void Node::drop_cancelled_hooks() {
  SmallVector<Ref<Callback>, 1> dropped;  // Dies after the lock: freeing a hook calls the host.
  const LockedNode lock(*this);
  for (Hook& hook : hooks)
    if (hook.callback && hook.callback->is_cancelled())
      dropped.push_back(std::exchange(hook.callback, {}));
}

Tensor Node::zeros_for(int64_t output) const {
  const Output& like = outputs[output];
  if (like.dtype == DType::Undefined) return {};
  return tape_ops.zeros(like.sizes, {like.dtype, like.device});
}

Accumulator::Accumulator(const Tensor& tensor) : Node("AccumulateGrad") {
  is_accumulator = true;
  add_output(tensor);
}

void Accumulator::apply(Grads& grads, const bool*, Grads&, bool) {
  Accumulator* current = this;
  while (current->successor) current = current->successor.get();
  if (!current->enabled) return;
  if (current == this) return accumulate(std::move(grads[0]));
  const Output& leaf = current->outputs[0];
  OPSMITH_CHECK(grads[0].sizes() == leaf.sizes, "got a gradient of shape ", grads[0].sizes(),
                " for a tensor whose data now has shape ", leaf.sizes);
  current->accumulate(tape_ops.convert(grads[0], {leaf.dtype, leaf.device}));
}

void Accumulator::accumulate(Tensor incoming) {
  Tensor replaced;  // Dies after the lock is released: freeing may call the host.
  const LockedNode lock(*this);
  if (grad_.defined() && !is_grad_enabled()) {
    tape_ops.add_in_place(grad_, incoming);
  } else if (grad_.defined()) {
    replaced = std::exchange(grad_, tape_ops.add(grad_, incoming));
  } else if (!incoming.requires_grad() && incoming.is_contiguous() && is_exclusive(incoming)) {
    grad_ = incoming.impl()->base ? incoming.alias() : std::move(incoming);
  } else {
    grad_ = tape_ops.clone(incoming, MemoryFormat::Contiguous);
  }
}

Tensor Accumulator::grad() {
  const LockedNode lock(*this);
  return grad_;
}

void Accumulator::set_grad(Tensor grad) {
  const LockedNode lock(*this);
  std::swap(grad_, grad);
}

SavedTensor SavedTensor::input(const Tensor& tensor, const Tensor& data) {
  SavedTensor saved;
  if (!tensor.defined()) return saved;
  saved.data_ = data.is_number() ? data : data.alias();
  saved.version_ = data.version();
  saved.edge_ = edge_of(tensor);
  return saved;
}

SavedTensor SavedTensor::result(const Tensor& tensor, uint32_t output) {
  SavedTensor saved;
  saved.data_ = tensor.alias();
  saved.version_ = tensor.version();
  saved.edge_.output = output;
  saved.is_result_ = tensor.requires_grad();
  return saved;
}

SavedTensor SavedTensor::shape(const Tensor& tensor) {
  SavedTensor saved;
  if (tensor.defined())
    saved.data_ = Tensor::over({}, tensor.geometry(), tensor.dtype(), tensor.device());
  return saved;
}

Tensor SavedTensor::unpack(Node& owner, bool with_history) const {
  if (!data_.defined() || !data_.impl()->storage) return data_;
  OPSMITH_CHECK(
      data_.version() == version_, "a ", data_.dtype(), " tensor of shape ", data_.sizes(),
      " that the gradient needs has been modified by an inplace operation: it is at version ",
      data_.version(), ", and was saved at version ", version_);
  if (!with_history || !(is_result_ || edge_.node)) return data_;
  Tensor restored = data_.alias();
  set_history(restored, is_result_ ? Edge{Ref<Node>::share(&owner), edge_.output} : edge_);
  return restored;
}

bool is_exclusive(const Tensor& tensor) {
  const TensorImpl& impl = *tensor.impl();
  if (impl.use_count() != 1 || impl.storage->is_foreign()) return false;
  return impl.base
             ? impl.base->use_count() == 1 && impl.base->storage.get() == impl.storage.get() &&
                   impl.storage->use_count() == 2
             : impl.storage->use_count() == 1;
}

void fail_on_released_graph() {
  OPSMITH_FAIL(Runtime,
               "trying to backward through the graph a second time, after its saved tensors were "
               "freed; pass retain_graph=True the first time");
}

}  // namespace opsmith::autograd
