#include "autograd/function_node.h"

#include <algorithm>

#include "autograd/history.h"
#include "autograd/locked_node.h"
#include "core/thread_state.h"

namespace opsmith::autograd {
namespace {

int64_t position(TensorList tensors, const Tensor& wanted) {
  return std::ranges::find_if(tensors, [&](const Tensor& tensor) { return tensor.is(wanted); }) -
         tensors.begin();
}

}  // namespace

FunctionNode::FunctionNode(std::string_view name, Ref<Callback> backward, TensorList inputs,
                           bool materialize_grads)
    : Node(nullptr),
      backward(std::move(backward)),
      name_(name),
      materialize_grads_(materialize_grads) {
  this->name = name_.c_str();
  for (const Tensor& input : inputs) edges.push_back(input.defined() ? edge_of(input) : Edge());
}

TensorVector FunctionNode::attach(TensorList inputs, TensorList results, const int* flags,
                                  TensorList saved) {
  TensorVector attached(results.begin(), results.end());
  for (uint32_t i = 0; i < results.size(); ++i) {
    Tensor& result = attached[i];
    add_output(result);
    if (!result.defined()) continue;
    const bool differentiable = result.is_floating() && !(flags[i] & kNonDifferentiable);
    if (flags[i] & kWrittenInPlace) {
      ++result.version();  // The write may have gone through NumPy, uncounted.
      if (!differentiable) continue;
      check_recordable_write(result);
      record_write(result, {Ref<Node>::share(this), i});
      continue;
    }
    // A result that existed before keeps its own history. Writing to the stand-in would bypass this
    // node for the original, so it is an untracked view, which refuses that.
    if (result.requires_grad() || position(inputs, result) < inputs.size()) {
      const GradMode untracked(false);
      result = make_view(result, result.geometry());
    } else if (const Ref<TensorImpl>& base = result.impl()->base;
               base && !base->node && position(inputs, Tensor(base)) == inputs.size()) {
      result.impl()->base = {};
    }
    if (differentiable) set_history(result, {Ref<Node>::share(this), i});
  }
  for (const Tensor& tensor : saved) {
    const int64_t output = position(attached, tensor);
    const bool is_result = tensor.defined() && output < results.size();
    saved_.push_back(is_result ? SavedTensor::result(tensor, output)
                               : SavedTensor::input(tensor, tensor));
  }
  return attached;
}

void FunctionNode::apply(Grads& grads, const bool*, Grads& input_grads, bool release) {
  for (int64_t i = 0; i < grads.size(); ++i)
    if (materialize_grads_ && !grads[i].defined()) grads[i] = zeros_for(i);
  {
    const LockedNode lock(*this);
    if (released_) fail_on_released_graph();
    for (const SavedTensor& saved : saved_) grads.push_back(saved.unpack(*this, true));
    released_ = release && !saved_.empty();
    if (released_) saved_.clear();  // `grads` holds them, so nothing is freed under the lock.
  }
  (*backward)(grads, input_grads.data(), input_grads.size());
}

}  // namespace opsmith::autograd
