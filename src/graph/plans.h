// Makes inference faster: the second call with inputs of the same shapes is recorded and optimised,
// and later ones run the result, for as long as the weights stay as they were.
#pragma once

#include <atomic>
#include <list>

#include "core/fork.h"
#include "graph/interpreter.h"
#include "graph/schedule.h"

namespace opsmith::graph {

// For the calling thread. On at first.
bool is_optimizing();
void set_optimizing(bool on);

// One module's plans. Any number of threads may run them.
class Plans {
 public:
  // The same as function(arguments, keywords). `constants` are those of the library. `is_stateless`
  // says whether the library's functions leave all attributes alone, and is asked at most once.
  IValue run(const Function& function, ArrayRef<IValue> arguments, Keywords keywords,
             ArrayRef<IValue> constants, FunctionRef<bool()> is_stateless);
  // To be called when an attribute changes. Changes to tensors are noticed.
  void clear();

 private:
  struct Plan;
  struct Entry {
    std::string key;
    int calls = 0;
    std::shared_ptr<const Plan> plan = {};
  };

  ForkSafe<> mutex_;
  std::list<Entry> entries_;  // The most recently used first.
  PackedWeights packed_;
  std::once_flag analysed_;
  std::atomic<bool> has_state_ = false;
};

}  // namespace opsmith::graph
