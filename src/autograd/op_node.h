// The node of every op with a `gradient` in the schema. An op brings a table and one function.
#pragma once

#include "autograd/node.h"
#include "core/argument.h"

namespace opsmith::autograd {

class Backward;

// Slots number an op's arguments and then its results.
struct Formula {
  int argument;    // Whose gradient it gives.
  uint64_t reads;  // The slots whose values it reads...
  uint64_t sizes;  // ...and the tensors of which it reads only the shape, dtype or device.
  bool zero = false;
};

struct Gradient {
  const char* name;
  void (*apply)(Backward&);
  ArrayRef<Formula> formulas;  // In the order of the arguments.
  uint64_t differentiable;     // A bit per result; all ones for a list.
};

class OpNode final : public Node {
 public:
  // Saves what the needed formulas read. `target`, if any, is about to be written, so what shares
  // its memory is copied.
  OpNode(const Gradient& gradient, Args args, const Tensor* target);
  // Becomes the history of the op's results, and saves those that are read.
  void attach(Tensor* results, int64_t count);
  void attach_in_place(const Tensor& target);

  void apply(Grads& grads, const bool* needs, Grads& input_grads, bool release) override;

 private:
  friend class Backward;
  struct Saved {
    int slot;
    SavedTensor tensor;
  };

  void save_results(TensorList results);

  const Gradient& gradient_;
  uint64_t reads_ = 0, sizes_ = 0;
  int first_result_slot_;
  bool released_ = false;
  SmallVector<int32_t, 6> first_edges_;  // Per formula, and one past the last.
  SmallVector<Saved, 3> tensors_;
  SmallVector<IValue, 4> values_;  // By slot, up to the last one read.
};

// What a gradient function sees. Formulas are numbered as in the Gradient.
class Backward {
 public:
  Backward(OpNode& node, Grads& grads, const bool* needs, Grads& input_grads)
      : node_(node), grads_(grads), needs_(needs), input_grads_(input_grads) {}

  // Zeros for a result that was not used.
  const Tensor& grad(int result) const;
  TensorList grads() const;

  Tensor tensor(int slot) const;
  TensorVector tensors(int slot) const;
  template <class T>
  T value(int slot) const {
    return unbox<T>(node_.values_[slot]);
  }

  bool needs(int formula) const;
  void give(int formula, Tensor grad) const;
  void give(int formula, TensorVector grads) const;
  template <size_t N>
  void give(const int (&formulas)[N], Tensors<N> grads) const {
    for (size_t i = 0; i < N; ++i) give(formulas[i], std::move(grads[i]));
  }
  [[noreturn]] void unsupported(const char* argument) const;

 private:
  OpNode& node_;
  Grads& grads_;
  const bool* needs_;
  Grads& input_grads_;
};

}  // namespace opsmith::autograd
