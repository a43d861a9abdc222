#include "autograd/op_node.h"

#include "autograd/history.h"
#include "autograd/locked_node.h"
#include "autograd/tape_ops.h"
#include "core/thread_state.h"

namespace opsmith::autograd {

OpNode::OpNode(const Gradient& gradient, Args args, const Tensor* target)
    : Node(gradient.name), gradient_(gradient), first_result_slot_(args.size()) {
  for (const Formula& formula : gradient.formulas) {
    first_edges_.push_back(edges.size());
    // What a write to a view replaces gets its zeros from the base's node.
    const bool replaced = formula.zero && formula.argument == 0 && target && target->impl()->base;
    for (const Tensor& input : args[formula.argument].tensors()) {
      edges.push_back(input.defined() && !replaced ? edge_of(input) : Edge());
      if (!edges.back().node) continue;
      reads_ |= formula.reads;
      sizes_ |= formula.sizes;
    }
  }
  first_edges_.push_back(edges.size());

  for (int slot = 0; slot < args.size(); ++slot) {
    const bool read = reads_ >> slot & 1;
    if (!read && !(sizes_ >> slot & 1)) continue;
    for (const Tensor& input : args[slot].tensors()) {
      if (!read) {
        tensors_.push_back({slot, SavedTensor::shape(input)});
      } else if (target && input.defined() && &input.storage() == &target->storage()) {
        tensors_.push_back(
            {slot,
             SavedTensor::input(input, tape_ops.clone(input.alias(), MemoryFormat::Preserve))});
      } else {
        tensors_.push_back({slot, SavedTensor::input(input, input)});
      }
    }
    if (args[slot].kind() > Arg::Kind::TensorList || args[slot].kind() == Arg::Kind::None) {
      values_.resize(slot);
      values_.push_back(args[slot].box());
    }
  }
}

void OpNode::attach(Tensor* results, int64_t count) {
  for (int64_t i = 0; i < count; ++i) {
    Tensor& result = results[i];
    add_output(result);
    if (!result.defined() || !result.is_floating() || !(gradient_.differentiable >> (i & 63) & 1))
      continue;
    // An op may hand back one of its inputs, which must keep its own history.
    if (result.impl()->use_count() > 1) result = make_view(result, result.geometry());
    // The op ran with recording off, so the views it made think themselves untracked. A view of a
    // temporary has no one to share a history with.
    if (const Ref<TensorImpl>& base = result.impl()->base; base && !base->node)
      result.impl()->base = {};
    result.impl()->untracked = false;
    set_history(result, {Ref<Node>::share(this), static_cast<uint32_t>(i)});
  }
  save_results(TensorList(results, count));
}

void OpNode::attach_in_place(const Tensor& target) {
  if (!target.is_floating()) return;
  add_output(target);
  record_write(target, {Ref<Node>::share(this)});
  save_results(TensorList(&target, 1));
}

void OpNode::save_results(TensorList results) {
  const bool is_list = gradient_.differentiable == ~uint64_t{0};
  for (int64_t i = 0; i < results.size(); ++i) {
    const int slot = first_result_slot_ + (is_list ? 0 : i);
    if (results[i].defined() && reads_ >> slot & 1) {
      tensors_.push_back({slot, SavedTensor::result(results[i], i)});
    } else if (sizes_ >> slot & 1) {
      tensors_.push_back({slot, SavedTensor::shape(results[i])});
    }
  }
}

void OpNode::apply(Grads& grads, const bool* needs, Grads& input_grads, bool release) {
  decltype(tensors_) freed;  // Dies after the lock is released: freeing may call the host.
  const LockedNode lock(*this);
  if (released_) fail_on_released_graph();
  Backward backward(*this, grads, needs, input_grads);
  gradient_.apply(backward);
  if (!release) return;
  // A node that saved only shapes can run again, as in PyTorch.
  for (const Saved& saved : tensors_) released_ |= reads_ >> saved.slot & 1;
  if (released_) freed = std::move(tensors_);
}

const Tensor& Backward::grad(int result) const {
  if (!grads_[result].defined()) grads_[result] = node_.zeros_for(result);
  return grads_[result];
}

TensorList Backward::grads() const {
  for (int result = 0; result < grads_.size(); ++result) grad(result);
  return grads_;
}

Tensor Backward::tensor(int slot) const {
  for (const OpNode::Saved& saved : node_.tensors_)
    if (saved.slot == slot) return saved.tensor.unpack(node_, is_grad_enabled());
  return {};
}

TensorVector Backward::tensors(int slot) const {
  TensorVector found;
  for (const OpNode::Saved& saved : node_.tensors_)
    if (saved.slot == slot) found.push_back(saved.tensor.unpack(node_, is_grad_enabled()));
  return found;
}

bool Backward::needs(int formula) const {
  for (int edge = node_.first_edges_[formula]; edge < node_.first_edges_[formula + 1]; ++edge)
    if (needs_[edge]) return true;
  return false;
}

void Backward::give(int formula, Tensor grad) const {
  if (needs(formula)) input_grads_[node_.first_edges_[formula]] = std::move(grad);
}

void Backward::give(int formula, TensorVector grads) const {
  const int first = node_.first_edges_[formula], count = node_.first_edges_[formula + 1] - first;
  OPSMITH_CHECK(static_cast<int>(grads.size()) == count, "expected ", count, " gradients, got ",
                grads.size());
  for (int i = 0; i < count; ++i) input_grads_[first + i] = std::move(grads[i]);
}

void Backward::unsupported(const char* argument) const {
  OPSMITH_FAIL(NotImplemented, "the derivative for '", argument, "' is not implemented");
}

}  // namespace opsmith::autograd
