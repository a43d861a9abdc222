// An optimizer that keeps its own parameters and state, for programs without Python.
#pragma once

#include <variant>

#include "optim/update.h"

namespace opsmith::optim {

class Optimizer {
 public:
  using Options = std::variant<SgdOptions, AdamOptions>;

  explicit Optimizer(const Options& options) { set_options(options); }

  const Options& options() const { return options_; }
  // They apply from the next step, and the state is kept.
  void set_options(const Options& options);
  void add_parameters(TensorList parameters);
  // Fills the gradients that exist with zeros.
  void zero_grad();
  // Passes over parameters that have no gradient.
  void step();

 private:
  struct Slot {
    Tensor parameter, step = {}, first_moment = {}, second_moment = {};
  };

  Options options_;
  std::vector<Slot> slots_;
};

}  // namespace opsmith::optim
