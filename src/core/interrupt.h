// Lets the host stop a graph or a backward pass that runs for long, as Python does on Ctrl-C.
#pragma once

#include <cstdint>

namespace opsmith {

// `check` returns 0 to let the run go on. Null removes it.
void set_interrupt_check(int (*check)());

// Lasts for one run, and asks the host after each tenth of a second of it.
class Interrupts {
 public:
  // Cheap enough for every step. If the host says to stop, it is a Callback error.
  void poll();

 private:
  int64_t due_nanoseconds_ = 0;  // 0 until the first poll.
};

}  // namespace opsmith
