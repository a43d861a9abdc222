// The node of a function whose backward pass is the host's: `autograd.Function`.
#pragma once

#include "autograd/node.h"

namespace opsmith::autograd {

// What the forward pass did to a result.
enum ResultFlag : int { kNonDifferentiable = 1, kWrittenInPlace = 2 };

class FunctionNode final : public Node {
 public:
  // `backward` gets a gradient per result and then the saved tensors, and gives one per input.
  // Undefined inputs stand for arguments that are not tensors.
  FunctionNode(std::string_view name, Ref<Callback> backward, TensorList inputs,
               bool materialize_grads);
  // Returns `results` with this node as their history.
  TensorVector attach(TensorList inputs, TensorList results, const int* flags, TensorList saved);

  void apply(Grads& grads, const bool* needs, Grads& input_grads, bool release) override;

  const Ref<Callback> backward;

 private:
  std::string name_;
  bool materialize_grads_, released_ = false;
  std::vector<SavedTensor> saved_;
};

}  // namespace opsmith::autograd
